competition-league-two-legs = Liga, turno e returno
competition-cup-two-legs = Copa, ida e volta
competition-league = Liga
competition-cup = Copa
competition-rules-equal-traits = , características iguais
competition-coach-you = Você
competition-coach-easy = Fácil
competition-coach-medium = Médio
competition-coach-hard = Difícil

competition-league-too-few-teams = uma liga precisa de pelo menos dois times, mas esta tem { $count }
competition-cup-too-few-teams = uma copa precisa de pelo menos dois times, mas esta tem { $count }
competition-too-many-teams = uma liga tem no máximo { $most } times, mas esta tem { $count }
competition-entered-twice = há duas inscrições de { $team }
competition-same-short-name = { $one } e { $other } têm a mesma sigla, { $short_name }; mude uma delas
competition-bad-name = o nome da competição deve ter uma linha, de 1 a { $most } caracteres

competition-round = Rodada { $number }
competition-first-leg = { $stage }, ida
competition-second-leg = { $stage }, volta
competition-final = Final
competition-semi-finals = Semifinais
competition-quarter-finals = Quartas de final
competition-first-round = Primeira fase
competition-round-of = { $teams ->
    [16] Oitavas de final
   *[other] Fase de { $teams }
}
competition-winner = Campeão

competition-abandoned = partida abandonada
competition-after-extra-time = na prorrogação
competition-on-aggregate = { $home }–{ $away } no agregado
competition-on-penalties = { $home }–{ $away } nos pênaltis

competition-note-injured = { $player } está lesionado.
competition-note-rested = { $player } será poupado.
competition-note-suspended = { $player } está suspenso ({ $cause }).
competition-note-injured-replaced = { $player } está lesionado, e { $stand_in } será titular.
competition-note-rested-replaced = { $player } será poupado, e { $stand_in } será titular.
competition-note-suspended-replaced = { $player } está suspenso ({ $cause }), e { $stand_in } será titular.
competition-note-strategy-gone = A estratégia { $strategy } não existe mais, e o time usa { $instead }.
competition-note-no-starting-tactic = A estratégia { $strategy } não tem tática inicial e começa com { $instead }.
competition-note-fills-place = { $player } ocupa uma vaga aberta na tática { $tactic }.
competition-note-goes-in-goal = { $player } vai para o gol.
competition-note-switch-dropped = A mudança prevista para o minuto { $minute } foi cancelada.
competition-note-tactic-filled = Faltavam jogadores na tática { $tactic }, e o técnico a completou.
competition-absence-red-card = cartão vermelho
competition-absence-second-yellow = segundo amarelo
competition-absence-yellow-cards = { $count } { $count ->
    [1] amarelo
   *[other] amarelos
}
competition-absence-injured = lesionado
competition-absence-rested = poupado

competition-division = { $number }ª divisão
competition-day-summer-window = Janela de pré-temporada
competition-day-winter-window = Janela de meio de temporada
competition-day-review = Fim da temporada
competition-day-league = Liga, rodada { $number }
competition-day-cup = Copa, { $stage }
competition-flank-left = esquerda
competition-flank-middle = meio
competition-flank-right = direita

competition-target-promotion = conseguir o acesso
competition-target-survival = evitar o rebaixamento
competition-target-title = ganhar a liga
competition-target-place = terminar entre os { $place } primeiros
competition-board-delighted = encantada
competition-board-satisfied = satisfeita
competition-board-disappointed = decepcionada
competition-board-angry = irritada

competition-record-season-points = Mais pontos na temporada
competition-record-season-goals = Mais gols na temporada
competition-record-goals = Mais gols
competition-record-matches = Mais partidas
competition-record-fee = Transferência mais cara
competition-record-your-goals = Mais gols pelo seu clube
competition-record-your-matches = Mais partidas pelo seu clube
competition-record-your-win = Sua maior vitória
competition-record-your-defeat = Sua pior derrota
competition-record-your-unbeaten-run = Sua maior invencibilidade
competition-record-fee-holder = { $player }, para { $club }
competition-record-against = Contra { $club }

competition-news-injured = { $player } sofreu uma lesão que o tirou de { $match_days ->
    [1] uma rodada
   *[other] { $match_days } rodadas
}.
competition-news-attribute-up = { $player } subiu para { $to } em { $attribute }.
competition-news-attribute-down = { $player } caiu para { $to } em { $attribute }.
competition-news-retired = { $player } se aposentou aos { $age } anos.
competition-news-retired-replaced = { $player } se aposentou aos { $age } anos, e { $successor } assume a vaga.
competition-news-youth = { $player } ({ $position }) subiu da base. Ele pode chegar a { $potential } pontos.

competition-money-thousands = { $amount } mil
competition-money-millions = { $amount } mi
competition-transfer-closed = a janela de transferências está fechada
competition-transfer-gone = ele não está mais nesse clube
competition-transfer-just-moved = ele já se transferiu nesta janela
competition-transfer-needed = ele não pode sair: um clube precisa de 18 jogadores, com 2 goleiros, 5 defensores, 4 meio-campistas e 3 atacantes
competition-transfer-squad-full = um elenco tem no máximo { $most } jogadores; venda ou dispense um antes
competition-transfer-over-budget = o valor passa do orçamento de { $budget }
competition-transfer-too-low = proposta recusada; o clube dele quer { $price }
competition-transfer-no-offer = nenhum clube fez proposta por ele

competition-career-size = uma carreira tem de { $fewest_divisions } a { $most_divisions } divisões, com { $fewest_clubs } a { $most_clubs } clubes cada
competition-career-too-many-clubs = há vagas para { $room } outros clubes, mas { $asked } foram indicados
competition-career-same-short-name = dois dos clubes têm a sigla { $short_name }
