report-tab-summary = Resumo
report-tab-advice = Dicas
report-tab-shots = Finalizações
report-tab-passing = Passes
report-tab-heat-maps = Mapa de calor
report-tab-tactics = Táticas
report-what-if = E se…
report-attacking-right = Ataque para a direita.
report-attacking-left = Ataque para a esquerda.

report-what-decided = O que decidiu a partida
report-expected-goals = Gols esperados (xG)
report-best-player = Craque do jogo
report-incidents = Lances da partida
report-no-incidents = Sem gols, cartões ou alterações.
report-share-goal = Salvar este gol em 3D, para compartilhar
report-substitution = { $on }, sai { $off }
report-injured = { $player } lesionado

report-advice-for = Dicas para a tática { $tactic }.
report-no-weakness = Nenhum ponto fraco evidente
report-no-weakness-hint = Esta partida não mostra lado desprotegido, defesa batida na velocidade, armador sem marcação nem problemas na saída de bola. Para mais ideias, use Melhorar na aba Laboratório.
report-try = Testar
report-trial-helps = A mudança ajuda.
report-trial-harms = A mudança atrapalha.
report-trial-unclear = Não há diferença clara.
report-try-hint = Joga { $count } partidas contra { $opponents } com esta mudança e { $count } sem ela.
report-trial-result = { $points } ponto por partida, em { $count } partidas de cada. O intervalo de confiança de 95% vai de { $low } a { $high }.

report-shots-total = { $team }: { $count } { $count ->
    [1] finalização
   *[other] finalizações
}, { $xg } xG
report-shot-from = Chute a { $metres } m do gol
report-header-from = Cabeçada a { $metres } m do gol
report-penalty-from = Pênalti a { $metres } m do gol
report-after-corner = após escanteio
report-from-free-kick = em cobrança de falta
report-set-up-by = com passe de { $player }
report-shot-chance = { $outcome }. A chance de gol era de { $chance }%.
report-shot-goal = Gol
report-shot-saved = Defendida
report-shot-blocked = Bloqueada
report-shot-woodwork = Na trave
report-shot-off-target = Para fora
report-shots-hint = Clique em uma finalização para ver
report-no-shots = Ninguém finalizou.
report-shot-size = Quanto maior, melhor a chance
report-shot-by = { $minute } finalização de { $player }

report-column-minutes = Min
report-column-minutes-hint = Minutos jogados
report-column-goals-hint = Sem contar gols contra
report-column-assists = Assist.
report-column-assists-hint = Assistências: passes que resultaram em gol
report-column-shots = Chutes
report-column-shots-hint = Finalizações no gol / total
report-column-xg = xG
report-column-xg-hint = Gols esperados
report-column-key-passes = P. dec.
report-column-key-passes-hint = Passes decisivos: os que resultaram em finalização
report-column-passes = Passes
report-column-passes-hint = Passes certos / total
report-column-dribbles = Dribles
report-column-dribbles-hint = Tentativas de desarme de que ele escapou
report-column-tackles = Desar.
report-column-tackles-hint = Desarmes certos / total, sem contar as faltas
report-column-interceptions = Interc.
report-column-interceptions-hint = Interceptações
report-column-fouls = Faltas
report-column-fouls-hint = Faltas cometidas
report-column-saves = Defesas
report-column-saves-hint = Finalizações defendidas
report-column-distance = km
report-column-distance-hint = Distância percorrida
report-came-on = Entrou { $minute }′
report-went-off = Saiu { $minute }′

report-passes-completed = Passes certos: { $completed } de { $count }
report-passing-caption = Posição média dos titulares com a bola.
report-passes = { $count } { $count ->
    [1] passe
   *[other] passes
}
report-outfield = Jogadores de linha
report-heat-caption = Quanto mais clara a área, mais tempo ali com a bola em jogo.

report-without-ball = Sem a bola
report-with-ball = Com a bola
report-as-planned = Como planejado
report-as-played = Como jogado, em média
report-tactic-minutes = Minutos
report-tactic-possession = Posse %
report-tactic-figures = Primeiro o número deste time, depois o do adversário.
report-show-tactic = Mostrar { $tactic }, { $minutes }
report-strategy = Estratégia: { $name }
