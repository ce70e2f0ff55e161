lesson-topic-race = Condição de corrida
lesson-no-barrier = Sem barreira
lesson-topic-deadlock = Deadlock
lesson-topic-slow-thread = Thread lenta
lesson-topic-starvation = Inanição
lesson-small-scene = Cena
lesson-full-match = Partida
lesson-restart = Reiniciar
lesson-step = Passo
lesson-step-hint = Avançar um tick de 100 ms
lesson-resume = Retomar
lesson-stopped = O experimento parou

lesson-threads = Threads
lesson-threads-of-first-run = Threads da primeira execução
lesson-barrier = Com barreira
lesson-tick = tick { $tick }
lesson-run-and-tick = { $kind }, execução { $run }: tick { $tick }
lesson-full-time = Fim de jogo. Esta partida não é salva.

lesson-race-title = Uma condição de corrida
lesson-race-about = Cada thread verifica se as células à frente estão livres e depois entra nelas, sem usar lock. Sem exclusão mútua, duas threads podem verificar antes que qualquer uma se mova.
lesson-race-note = O intervalo real é tão curto que isso é raro, então uma pausa de { $time } o amplia.
lesson-race-waiting = A simulação pausa quando dois jogadores ocupam a mesma célula.
lesson-race-overlaps = Ticks com jogadores sobrepostos: { $count }
lesson-race-found = Dois jogadores na mesma célula
lesson-race-check = { $thread } verifica: está livre
lesson-race-move = { $thread } entra

lesson-drift-title = Seguro, mas não determinístico
lesson-drift-about = As duas execuções de cima não têm barreira. Cada thread acorda a cada { $time } e adquire os locks das células em que entra. A exclusão mútua evita sobreposições, mas o escalonador decide qual thread vai primeiro.
lesson-drift-note = As quatro execuções usam a mesma semente.
lesson-drift-measure = Maior diferença na posição de um jogador entre as duas execuções:
lesson-drift-overlaps = Ticks com sobreposição nas quatro execuções: { $count }

lesson-deadlock-title = Posse e espera
lesson-deadlock-about = Cada thread mantém os locks das suas células enquanto espera pela próxima. As setas formam o grafo de espera: cada uma vai da thread que espera até a que detém o lock.
lesson-deadlock-note = Um ciclo é um deadlock: nenhuma thread dele avança. Ao detectar um, o árbitro para o relógio das outras threads.
lesson-lock-ordering = Ordenar locks
lesson-back-off = Recuar
lesson-deadlock-found = Espera circular. Escolha uma solução
lesson-waits-for = { $thread } espera por { $holder }
lesson-no-cycle = Nenhum ciclo ainda.
lesson-lock-ordering-about = As células são numeradas de baixo para cima. Uma thread só espera por uma célula de número maior que o de todas as que já detém. Caso contrário, ela desvia. Assim, a espera circular é impossível.
lesson-back-off-about = A thread que encontra uma célula ocupada libera os outros locks que adquiriu para este passo e tenta outra direção. Nenhuma thread espera.

lesson-slow-title = Todas esperam a mais lenta
lesson-slow-about = Uma thread dorme { $time } a cada tick antes de decidir. Nenhuma thread começa a próxima etapa até que todas terminem a atual, então as outras esperam na barreira.
lesson-slow-note = A partida fica mais lenta, mas tudo nela acontece do mesmo jeito.
lesson-tick-time = Este tick levou { $time }
lesson-slowed = A thread { $thread } está lenta.
lesson-none-slowed = Nenhuma thread está lenta.
lesson-slow-hint = Clique na thread de um jogador na tabela para deixá-la lenta.
lesson-remove-delay = Remover o atraso

lesson-starvation-title = Prioridades fixas
lesson-starvation-about = Quando duas threads pedem a mesma célula, fica com ela a de maior prioridade. Uma partida normal sorteia novas prioridades a cada tick.
lesson-starvation-note = Com prioridades fixas não há sobreposição nem deadlock, mas a thread de menor prioridade perde sempre. Isso é inanição.
lesson-fixed-ranks = Fixar as prioridades
lesson-no-contests = Nenhuma célula foi disputada ainda.
lesson-contests-won = { $thread } ganhou { $won } de { $total } { $total ->
    [1] disputa
   *[other] disputas
}

thread-column-name = Thread
thread-column-intention = Intenção
thread-this-tick = Neste tick
thread-column-worked = Ativa
thread-waited-for = Espera por
thread-column-locks = Locks
thread-column-barrier = Barreira
