live-first-half = 1º tempo
live-second-half = 2º tempo
live-extra-time = Prorrogação
live-shoot-out = Pênaltis
live-full-time = Fim de jogo
live-online = online
live-secret-tactic = Tática secreta
live-seed = semente { $seed }
live-branch = variante { $seed }
live-penalties-score = Pênaltis { $home }–{ $away }
live-aggregate-score = Agregado { $home }–{ $away }
live-men = com { $men }
live-tactic-at-next-stoppage = { $now } → { $next } na próxima parada
live-tactic-pending = { $now } → { $next } pendente
live-home-short = Casa
live-away-short = Fora
live-half-time = Intervalo
live-paused = Pausada
live-stopped = Parada

live-stat-possession = Posse de bola %
live-stat-xg = Gols esperados (xG)
live-stat-shots = Finalizações
live-stat-on-target = No gol
live-stat-passes = Passes
live-stat-pass-completion = Passes certos %
live-stat-tackles = Desarmes
live-stat-corners = Escanteios
live-stat-offsides = Impedimentos
live-stat-fouls = Faltas
live-stat-cards = Amarelos / vermelhos

live-play = Retomar
live-step-forward = Avançar um tick
live-step-back = Voltar um tick
live-highlights = Lances
live-highlights-hint = Acelera tudo, menos os melhores momentos. Tecla: K
live-3d-hint = Assista em 3D ou de cima. Tecla: V
live-view = Exibir
live-more = Mais
live-leave = Sair
live-report = Relatório
live-back-to-live = Ao vivo
live-skip-to-end = Ir ao fim
live-skipping = Pulando…
live-timeline = Linha do tempo

live-leave-counts = Depois de iniciada, a partida vale para a competição.
live-skip-to-result = Pular para o resultado
live-leave-warning = Se você sair agora, a partida não fica no histórico.
live-leave-match = Sair da partida
live-close-title = Fechar durante a partida?
live-close-warning = Depois de iniciada, a partida vale para a competição. O restante será jogado antes de fechar.
live-finish-and-close = Terminar e fechar
live-discard-title = Descartar esta partida?
live-discard-warning = Não foi possível salvá-la, e ela será perdida.
live-discard = Descartar
live-stay = Ficar

live-overlays = Camadas
live-overlay-bases = Posições de base
live-overlay-offside = Linha de impedimento
live-overlay-shape = Formação
live-overlay-space = Espaço controlado
live-overlay-names = Nomes
live-overlay-passes = Linhas de passe
live-camera = Câmera
live-camera-broadcast = TV
live-camera-goal = Gol
live-camera-player = Jogador
live-camera-tactical = Tática
live-camera-orbit = Livre
live-follow-ball = Seguir a bola
live-zoom-in = Aproximar
live-zoom-out = Afastar
live-mouse-hint = No campo, role para dar zoom e arraste para mover a câmera. Clique em um jogador para ver as instruções dele ou arraste-o para mudá-lo de lugar.
live-mouse-hint-3d = No campo, role para dar zoom, arraste para girar a câmera e arraste com o botão direito para movê-la. Clique em um jogador para ver as instruções dele ou arraste-o para mudá-lo de lugar.
live-hurry-stoppages = Acelerar a bola fora de jogo
live-replay-goals = Replay de cada gol
live-pause-at-half-time = Pausar no intervalo
live-pause-on-incidents = Pausar em expulsão ou lesão
live-smooth = Movimento suave
live-last-ten-seconds = Rever 10 s
live-export = Exportar…
live-what-if = E se, a partir deste momento…
live-what-if-secret = Indisponível enquanto as estratégias forem secretas

live-keys = Teclas
live-keys-pause = Pausar ou retomar
live-keys-step = Voltar ou avançar um tick
live-keys-jump = Voltar ou avançar dez segundos
live-keys-speed = Mais rápido ou mais devagar
live-keys-marks = Lance anterior ou seguinte
live-keys-kick-off = Voltar ao início
live-keys-live = Voltar ao vivo
live-keys-end = Ir ao fim
live-keys-highlights = Só os melhores momentos
live-keys-replay = Rever os últimos dez segundos
live-keys-escape = Sair do replay ou desmarcar jogador
live-keys-cameras = 2D ou 3D, e as câmeras 3D
live-keys-zoom = Aproximar, afastar ou redefinir
live-keys-bases-offside = Posições de base, impedimento
live-keys-shape-space = Formação, espaço controlado
live-keys-names-passes = Nomes, linhas de passe
live-keys-orders = Instruções
live-keys-substitutions = Substituições
live-keys-strategy = Estratégia e troca de tática
live-keys-threads = Threads
live-keys-what-if = E se, a partir deste momento
live-keys-help = Esta lista de teclas
live-keys-report = Relatório, no fim do jogo
live-keys-close = Fechar

live-replay-badge = REPLAY
live-fast-forward-badge = ACELERADO
live-whole-pitch = Campo inteiro
live-back-to-report = Voltar ao relatório
live-skip-replay = Pular
live-no-3d = O 3D não está disponível, então a partida fica em 2D: { $cause }
live-drag-back = { $metres } m para trás
live-drag-forward = { $metres } m para a frente
live-drag-right = { $metres } m para a direita dele
live-drag-left = { $metres } m para a esquerda dele
live-share-of-pitch = { $share }% do campo
live-shape-size = { $length } m × { $width } m

live-banner-goal = Gol
live-banner-penalty = Pênalti
live-banner-yellow-card = Cartão amarelo
live-banner-red-card = Cartão vermelho
live-banner-scored = Converteu
live-banner-missed = Perdeu
live-banner-foul = Falta
live-banner-advantage = Vantagem
live-banner-offside = Impedimento
live-banner-offence = Infração
live-banner-corner = Escanteio
live-banner-substitution = Substituição
live-banner-injury = Lesão
live-banner-dropped-ball = Bola ao chão
live-banner-tactics = Tática
live-banner-added-time = +{ $minutes } min

live-tab-match = Jogo
live-tab-orders = Instruções
live-tab-substitutions = Trocas
live-tab-threads = Threads
live-hand-back = Retomar estratégia
live-hand-back-hint = Uma instrução suspende as mudanças da estratégia. Este botão as reativa.
live-in-charge = Você está no comando: as mudanças estão suspensas.
live-other-coach = Este time tem seu próprio técnico.
live-order-applies-from = Uma instrução vale a partir de { $minute }′.
live-commentary = Narração
live-commentary-shoot-out = Pên.
live-assistant = Auxiliar ({ $team }), { $minute }′
live-dismiss-advice = Dispensar a dica
live-order-suspends-switches = Uma instrução suspende as mudanças da estratégia.

live-player-about = { $team } · { $role } · { $minutes } min
live-player-about-booked = { $team } · { $role } · { $minutes } min · amarelado
live-player-close = Voltar às estatísticas
live-player-secret = Em partidas online, os atributos são secretos.
live-player-base = Base
live-player-now = Atual
live-player-tiredness = Em amarelo, o que ele perdeu pelo cansaço.

live-substitutions-left = Ainda há { $count } { $count ->
    [1] substituição
   *[other] substituições
}, em { $stoppages } { $stoppages ->
    [1] parada
   *[other] paradas
}.
live-at-next-stoppage = Na próxima parada: { $order }
live-who-comes-off = Quem sai?
live-coming-off = Sai
live-who-comes-on = Quem entra?
live-column-position = Pos.
live-column-stamina = Fôlego
live-rating = Nota
live-no-substitutes = Não há mais reservas.
live-no-more-substitutions = Não é possível fazer mais substituições.
live-booked = Amarelado
live-injured-must-leave = Lesionado: não pode continuar
live-minor-injury = Com lesão leve
live-best-substitute = Ideal
live-best-substitute-hint = É o mais indicado para essa posição
live-substitute-hint = Os mais indicados para a posição aparecem primeiro
live-take-off = Tirar { $player }
live-bring-on = Colocar { $player }

live-strategies-secret = As duas estratégias são secretas, a menos que os dois lados as revelem na página da partida.
live-strategy-hidden = A estratégia e suas mudanças ficam ocultas até o fim do jogo.
live-apply-tactic = Aplicar
live-apply-tactic-label = Aplicar a tática
live-new-tactic-hint = A nova tática começa na próxima parada e cancela as instruções que você deu.
live-uses-no-substitutions = Não usa nenhuma substituição.
live-uses-substitutions = Usa { $count } { $count ->
    [1] substituição
   *[other] substituições
} e deixa { $left }: { $changes }.
live-on-for-off = { $on } no lugar de { $off }

live-threads-none = Nenhuma thread para mostrar
live-threads-stored = Uma partida salva é reproduzida a partir da gravação. Inicie uma ao vivo para ver as 24 threads trabalhando.
live-threads-not-kept = Só ficam guardados os últimos cinco minutos de atividade das threads. Ir ao fim não usa as threads.
live-threads-about = Cada célula tem seu lock, e uma barreira encerra cada uma das quatro etapas do tick. A aba Aulas explica por quê.
live-threads-contention = Disputa por células
live-threads-no-contention = Nenhuma recente. Ela ocorre quando dois jogadores pedem a mesma célula no mesmo tick.
live-threads-pause = Pausar neste tick
live-threads-collision = Tick { $tick }: { $winner } (prior. { $high }) venceu { $loser } (prior. { $low })
live-threads-outbid = perdeu a célula
live-pacer-failed = a partida parou porque a thread pacer falhou

live-start-second-half = Começar o 2º tempo
live-before-extra-time = Antes da prorrogação
live-start-extra-time = Começar a prorrogação
live-extra-time-half-time = Intervalo da prorrogação
live-play-on = Continuar
live-no-advice = Nossas posições médias sem a bola. O auxiliar não tem nenhuma dica.
live-make-substitution = Substituir
live-make-substitution-hint = Uma substituição agora não gasta nenhuma das suas paradas
live-give-orders = Dar instruções
live-give-orders-hint = Para o time ou para um jogador
live-always-pause = Sempre pausar aqui
live-xg-so-far = Gols esperados até agora: { $home }; { $away }.
live-xg-from-shots = { $team } { $xg } em { $count } { $count ->
    [1] finalização
   *[other] finalizações
}

live-won-on-penalties = { $team } venceu nos pênaltis por { $won }–{ $lost }
live-penalty-goal = { $goal } (pên.)
live-own-goal = { $goal } (contra)
live-kept = Salva no histórico
live-counted = Registrada na competição
live-not-kept = Não foi salva no histórico: { $cause }
live-not-counted = Não foi registrada na competição: { $cause }
live-match-stopped = Partida interrompida
live-after-extra-time = Após a prorrogação
live-watch-again = Rever
live-watch-again-hint = Desde o início
live-rematch = Revanche
live-rematch-hint = Os mesmos times e estratégias, com uma nova semente
live-back-to-setup = Voltar à escolha dos times
live-back-to-competition = Voltar à competição
live-report-hint = O que decidiu a partida. Tecla: Enter
live-new-match = Nova partida
live-continue = Continuar
