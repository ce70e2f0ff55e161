competitions-screen-new = Nova competição
competitions-screen-none-yet = Nenhuma competição ainda
competitions-screen-none-yet-advice = Inscreva seu time em uma liga ou copa, contra técnicos controlados pelo computador.
competitions-screen-delete-question = Excluir esta competição?
competitions-screen-delete-warning = As partidas a que você assistiu ficam no histórico. Não é possível desfazer.
competitions-screen-delete = Sim, excluir
competitions-screen-keep = Manter
competitions-screen-you-coach = Seu time: { $team }

competitions-screen-format = Formato
competitions-screen-home-and-away = Turno e returno
competitions-screen-two-legs = Ida e volta
competitions-screen-your-team = Seu time
competitions-screen-no-team = Nenhum: só assistir
competitions-screen-computer-coaches = Técnicos do computador
competitions-screen-easy-hint = Usam sempre a primeira estratégia.
competitions-screen-medium-hint = Escalam o melhor time, trocam os cansados e reagem ao placar.
competitions-screen-hard-hint = Também testam seus planos contra cada adversário no laboratório, então a rodada demora mais.
competitions-screen-random = Aleatória
competitions-screen-make-draw = Fazer o sorteio
competitions-screen-entrants = Participantes
competitions-screen-enter-none = Nenhum
competitions-screen-enter-all = Todos
competitions-screen-no-teams = Nenhum time ainda
competitions-screen-no-teams-advice = Crie times na aba Times ou importe uma lista de elenco por lá.
competitions-screen-draft = Rascunho
competitions-screen-size = Times: { $teams }.  Rodadas: { $rounds }.  Partidas: { $matches }.
competitions-screen-enter-team = Inscrever { $team }
competitions-screen-coach-of = Técnico de { $team }
competitions-screen-easy-coach = Técnico fácil
competitions-screen-medium-coach = Técnico médio
competitions-screen-hard-coach = Técnico difícil

competitions-screen-back = Todas
competitions-screen-all-competitions = Todas as competições
competitions-screen-busy = Espere as partidas acabarem ou pare-as
competitions-screen-progress = { $played } de { $matches } { $matches ->
    [1] partida jogada
   *[other] partidas jogadas
}, semente { $seed }
competitions-screen-table = Classificação
competitions-screen-bracket = Chaveamento
competitions-screen-fixtures = Jogos
competitions-screen-forecast = Previsão

competitions-screen-form = Últimos 5
competitions-screen-show-fixtures = Ver os jogos do time
competitions-screen-bye = Folga
competitions-screen-tie = { $upper } contra { $lower }
competitions-screen-one-team = Filtrar por time
competitions-screen-all-teams = Todos os times
competitions-screen-unplayed = x
competitions-screen-first-leg = Jogo de ida
competitions-screen-second-leg = Jogo de volta
competitions-screen-report = Relatório
competitions-screen-replay = Replay
competitions-screen-watch-live = Ver ao vivo

competitions-screen-no-goals = Ninguém marcou ainda.
competitions-screen-assists = Assistências
competitions-screen-no-assists = Ninguém deu assistência ainda.
competitions-screen-average-rating = Nota média
competitions-screen-no-ratings = Ninguém jogou ainda.
competitions-screen-suspended = Suspensos: partidas a cumprir
competitions-screen-no-suspensions = Ninguém está suspenso.

competitions-screen-nothing-to-forecast = Não há mais o que prever
competitions-screen-all-played = Todas as partidas já foram jogadas.
competitions-screen-forecast-question = Quem será o campeão?
competitions-screen-forecast-starting = Fazendo as primeiras simulações…
competitions-screen-run-forecast = Fazer previsão
competitions-screen-points-hint = Média de pontos no final
competitions-screen-forecast-advice = Cada simulação joga { $matches ->
    [1] a partida restante
   *[other] as { $matches } partidas restantes
}, com os mesmos técnicos e a sua estratégia.
competitions-screen-forecast-caption = Chance de cada posição, em %. Simulações: { $runs }
competitions-screen-runs = { $runs } vezes

competitions-screen-results = Resultados
competitions-screen-no-results = Nenhuma partida foi jogada ainda.
competitions-screen-no-match-this-round = Seu time não joga mais nesta rodada.
competitions-screen-watch-others = Para assistir ao vivo a uma partida da rodada, clique nela em Jogos.
competitions-screen-your-strategy = Sua estratégia
competitions-screen-none-ready = Nenhuma pronta
competitions-screen-get-result = Ver o resultado
competitions-screen-play-round = Jogar a rodada
competitions-screen-play-to-end = Jogar até o fim
competitions-screen-next-round = A seguir: { $round }
competitions-screen-result = Resultado: { $result }
competitions-screen-first-leg-level = Empate em { $more }–{ $fewer } no jogo de ida.
competitions-screen-first-leg-lead = { $team } venceu o jogo de ida por { $more }–{ $fewer }.

competitions-screen-you-won = O título é seu. Parabéns!
competitions-screen-you-played-all = Seu time já jogou todas as suas partidas.
competitions-screen-you-finished = Você terminou em { $place } entre { $teams } times.
competitions-screen-you-lost = Seu time foi eliminado ({ $stage }).
competitions-screen-champions = Campeão
competitions-screen-cup-winners = Campeão da copa
