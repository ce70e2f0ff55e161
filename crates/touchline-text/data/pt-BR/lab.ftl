lab-no-matches = é preciso ter pelo menos uma partida
lab-no-teams = é preciso ter pelo menos um time
lab-seed-overflow = { $matches } partidas a partir da semente { $first } passariam da última semente, { $last }; comece de uma semente menor
lab-cannot-start-jobs = não foi possível iniciar as threads: { $cause }
lab-match-failed = semente { $seed }: { $cause }
lab-too-many-strategies = a matriz de ganhos aceita no máximo { $most } estratégias por time, e { $team } tem mais
lab-match-over = a partida já acabou nesse momento; escolha um anterior
lab-change-impossible = não é possível fazer essa mudança: { $cause }
lab-plays-differently = esta versão não joga essa partida como foi gravada, então não é possível testar mudanças nela; o replay ainda funciona
lab-no-such-tactic = { $team } não tem tática chamada { $tactic }; as táticas são: { $known }

lab-one-seed = 1 partida, semente { $seed }
lab-seeds = { $matches } partidas, sementes { $first } a { $last }
lab-always-strategy = sempre { $strategy }
lab-with-change = Com a mudança
lab-without-change = Sem a mudança
lab-substitution = { $on } no lugar de { $off }

lab-statistic-possession = Posse de bola %
lab-statistic-xg = Gols esperados
lab-statistic-shots = Finalizações
lab-statistic-on-target = No gol
lab-statistic-passes = Passes
lab-statistic-passes-completed = Passes certos
lab-statistic-pass-completion = Passes certos %
lab-statistic-tackles-won = Desarmes
lab-statistic-corners = Escanteios
lab-statistic-offsides = Impedimentos
lab-statistic-fouls = Faltas
lab-statistic-yellow-cards = Cartões amarelos
lab-statistic-red-cards = Cartões vermelhos

lab-better = { $plan } é melhor, por { $gain } { $gain ->
    [1] ponto
   *[other] pontos
} por partida.
lab-interval = O intervalo de 95% vai de { $low } a { $high }.
lab-cannot-tell = Esta amostra não permite dizer qual é melhor.
lab-matches-needed = Cerca de { $matches } partidas de cada devem mostrar uma diferença de { $gap } { $gap ->
    [1] ponto
   *[other] pontos
}, se ela existir.
lab-no-difference = Nenhuma diferença foi encontrada.
lab-identical = Todas as sementes deram o mesmo placar e as mesmas estatísticas.

lab-nothing-better = A busca não encontrou nada melhor.
lab-no-change-helped = Nenhuma mudança se destacou em { $matches } { $matches ->
    [1] partida
   *[other] partidas
}.
lab-gain-confirmed = Confirmado: ganho de { $gain } { $gain ->
    [1] ponto
   *[other] pontos
} por partida.
lab-gain-interval = O intervalo de 95% vai de { $low } a { $high }, em { $seeds } sementes que a busca não usou.
lab-no-gain = Nenhum ganho foi confirmado.
lab-check-stopped = A verificação parou após { $seeds } { $seeds ->
    [1] semente
   *[other] sementes
}, e só vale se for completa.
lab-not-clearly-better = Em { $seeds } sementes novas, a melhor tática encontrada não superou claramente a original.
lab-not-checked = A melhor tática encontrada não foi verificada.

lab-who-team = o time
lab-who-keeper = o goleiro
lab-who-defenders = os defensores
lab-who-midfielders = os meio-campistas
lab-who-forwards = os atacantes
lab-change-nothing = Não mudar nada
lab-change-no-orders = Tirar as instruções especiais
lab-change-best-eleven = Escalar cada jogador onde rende mais
lab-change-short-passes = Jogar com passes curtos
lab-change-long-balls = Jogar com bolas longas
lab-change-wings = Jogar pelas pontas
lab-change-counter = Jogar no contra-ataque
lab-change-mixed-passing = Variar os passes
lab-change-press-high = Fazer pressão alta
lab-change-press-low = Marcar recuado
lab-change-press-halfway = Marcar a partir do meio-campo
lab-change-formation = Jogar no { $formation }
lab-change-ready-tactic = Usar a tática pronta { $tactic }
lab-change-starter = Escalar { $player } no lugar de { $other }
lab-change-with-ball = { $change } com a bola
lab-change-without-ball = { $change } sem a bola
lab-change-deeper = Recuar { $who } { $metres } m
lab-change-higher = Adiantar { $who } { $metres } m
lab-change-narrower = Centralizar { $who } { $metres } m
lab-change-wider = Abrir { $who } { $metres } m
lab-change-less = Deixar { $who } com menos { $attribute }
lab-change-more = Deixar { $who } com mais { $attribute }
lab-change-shorter = Deixar { $who } com { $size } cm a menos
lab-change-taller = Deixar { $who } com { $size } cm a mais
lab-change-lighter = Deixar { $who } com { $size } kg a menos
lab-change-heavier = Deixar { $who } com { $size } kg a mais
