analysis-namesake-player = { $name } ({ $number } do { $side })
analysis-home = mandante
analysis-away = visitante
analysis-unknown-player = um jogador

analysis-fair-draw = Empate justo
analysis-close-match = Jogo equilibrado
analysis-deserved-win = { $team } mereceu vencer
analysis-deserved-more = { $team } merecia mais que o empate
analysis-lucky-win = { $team } venceu mesmo criando menos
analysis-even-chances = As chances foram parecidas: { $team } teve { $ours } de xG contra { $theirs }.
analysis-better-chances = { $team } teve as melhores chances, com { $ours } de xG contra { $theirs }.
analysis-result-odds = Com as mesmas finalizações, venceria { $win } das partidas, empataria { $draw } e perderia { $loss }.

analysis-shots = { $count } { $count ->
    [1] finalização
   *[other] finalizações
}
analysis-few-chances = Poucas chances criadas
analysis-few-chances-text = { $team } teve { $shots }, com { $xg } de xG.
analysis-poor-shots = Muitas finalizações, pouco perigo
analysis-poor-shots-text = { $team } finalizou { $shots } vezes, mas só cerca de uma em cada { $one_in } finalizações assim vira gol. De fora da área: { $outside }. Bloqueadas: { $blocked }.
analysis-source = De onde vieram as chances
analysis-source-text = { $team } teve { $shots }, { $inside } de dentro da área. A melhor foi de { $player }, aos { $minute }′, com { $chance } de probabilidade de gol.
analysis-source-maker = { $player } deu { $shots } passes para finalização.
analysis-chances-taken = Chances aproveitadas
analysis-chances-missed = Chances perdidas
analysis-finishing-text = { $team } { $goals ->
    [0] não marcou,
    [1] fez { $goals } gol
   *[other] fez { $goals } gols
} com { $xg } de xG. Teve { $shots }, { $on_target } no gol.
analysis-worst-miss = { $player } perdeu uma chance de { $chance } aos { $minute }′.
analysis-keeper = O goleiro
analysis-keeper-text = { $name } defendeu { $saves } das { $faced } finalizações no gol; o normal são sete em cada dez.
analysis-set-pieces = Bola parada
analysis-set-pieces-text = { $team } fez { $goals } dos seus { $all } gols em escanteios, faltas ou pênaltis.
analysis-own-goal = Gol contra
analysis-own-goal-text = { $team } marcou contra: { $scorers }.
analysis-own-goal-scorer = { $player } aos { $minute }′
analysis-possession = Posse de bola sem perigo
analysis-possession-text = { $team } teve { $possession } de posse de bola, mas { $shots } de dentro da área, contra { $theirs } do adversário.
analysis-better-after-change = Melhor depois da mudança
analysis-worse-after-change = Pior depois da mudança
analysis-change-text = { $team } mudou para { $tactic } aos { $minute }′. Antes, o xG foi de { $before }; depois, de { $after }.
analysis-spell = { $ours } a { $theirs } em { $minutes } minutos
analysis-sent-off = Jogador expulso
analysis-sent-off-text = { $name } foi expulso aos { $minute }′. Daí em diante, { $team } marcou { $scored } e sofreu { $let_in }.
