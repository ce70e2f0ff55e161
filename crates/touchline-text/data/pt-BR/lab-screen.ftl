lab-screen-forecast = Previsão
lab-screen-compare = Comparar
lab-screen-payoff = Matriz de ganhos
lab-screen-improve = Melhorar
lab-screen-what-if = E se

lab-screen-no-teams = crie um time na aba Times primeiro
lab-screen-your-team = Seu time
lab-screen-your-strategy = Sua estratégia
lab-screen-their-strategy = Estratégia do adversário
lab-screen-knockout = Mata-mata
lab-screen-knockout-hint = Prorrogação e pênaltis em caso de empate
lab-screen-first-seed = Semente inicial
lab-screen-random = Aleatória
lab-screen-bad-match-count = o número de partidas deve ser um inteiro de 1 a { $most }
lab-screen-matches-each = Partidas (cada)

lab-screen-click-to-watch = Clique para ver
lab-screen-watch-match = Assistir: { $column }, semente { $seed }

lab-screen-run-forecast = Fazer previsão
lab-screen-forecast-question = Quem venceria?
lab-screen-forecast-introduction = Uma única partida depende muito da sorte. Aqui são jogadas centenas, para mostrar as chances, os placares prováveis e as médias. Você pode assistir a qualquer uma.
lab-screen-scores = Placares, % das partidas
lab-screen-averages = Médias
lab-screen-average-score = { $home_plan } contra { $away_plan }. Placar médio: { $home_goals }–{ $away_goals }.
lab-screen-team-wins = { $team } vence
lab-screen-interval = Intervalo de 95%: { $low } a { $high }
lab-screen-unpick-score = Clique de novo para listar todas.
lab-screen-pick-score = Clique num placar para filtrar.

lab-screen-compare-them = Comparar as duas
lab-screen-other-strategy = Comparar com
lab-screen-compare-question = Qual plano é melhor?
lab-screen-compare-introduction = As duas estratégias enfrentam o mesmo adversário, com as mesmas sementes. Você vê qual faz mais pontos ou, se não der para saber, quantas partidas seriam necessárias.
lab-screen-compare-about = { $team } contra { $opponent } ({ $strategy })
lab-screen-verdict-pending = O resultado sai no final.
lab-screen-early-lead = Uma vantagem no começo muitas vezes é sorte.
lab-screen-no-match-played = Nenhuma partida foi jogada.
lab-screen-averages-from-moment = Médias a partir desse momento
lab-screen-won = Vit.
lab-screen-drawn = Emp.
lab-screen-lost = Der.
lab-screen-level = igual
lab-screen-gap-scale = Pontos por partida sem a sorte, IC de 95%
lab-screen-stopped-early = Parar antes do fim pode exagerar a diferença.

lab-screen-fill-table = Preencher a matriz
lab-screen-payoff-size = { $rows } × { $columns } estratégias: { $matches } { $matches ->
    [1] partida
   *[other] partidas
} no total.
lab-screen-payoff-question = E se eu não souber o plano deles?
lab-screen-payoff-introduction = Cada estratégia sua enfrenta cada uma do adversário. A matriz mostra quais nunca valem a pena e a melhor combinação caso ele conheça seus hábitos.
lab-screen-no-result = Ainda não há resultado.
lab-screen-equilibrium = Equilíbrio: { $mix }
lab-screen-equilibrium-so-far = Equilíbrio até agora: { $mix }
lab-screen-opponent-mix = Para { $opponent }: { $mix }. Seu ganho esperado é { $worth }.
lab-screen-equilibrium-caveat = É só uma amostra. Se as células diferem menos que suas margens, mais partidas podem mudar isso.
lab-screen-payoff-title = Linhas { $home }, colunas { $away }: vitórias menos derrotas de { $home }, %
lab-screen-cell = { $ours } contra { $theirs }
lab-screen-cell-results = { $name }: venceu { $won }, empatou { $drawn }, perdeu { $lost }
lab-screen-dominated = Dominada
lab-screen-dominated-hint = { $strategy } foi igual ou melhor contra todas.
lab-screen-maybe-dominated = Dominada?
lab-screen-maybe-dominated-hint = { $strategy } foi igual ou melhor contra todas, mas pode ter sido sorte.
lab-screen-play-share = Usar { $share }

lab-screen-start-search = Iniciar a busca
lab-screen-against-all = Contra todos os outros times
lab-screen-time = Tempo
lab-screen-improve-question = Dá para melhorar minha tática?
lab-screen-discard-question = Descartar a busca?
lab-screen-discard-warning = A melhor tática encontrada não foi salva.
lab-screen-discard = Descartar
lab-screen-keep = Manter
lab-screen-none-ready = Nenhuma pronta
lab-screen-your-tactic = Sua tática
lab-screen-best-found = Melhor encontrada
lab-screen-best-so-far = Melhor até agora, sem verificar
lab-screen-yours = Sua tática
lab-screen-searching = Buscando…
lab-screen-checking = Verificando a melhor com sementes novas…
lab-screen-new-tactic-name = Nome da nova tática
lab-screen-save-tactic = Salvar nova tática
lab-screen-save-unconfirmed = Salvar sem confirmar
lab-screen-team-deleted = o time foi excluído
lab-screen-improve-introduction = A busca testa outras posições, funções, instruções e escalações contra um adversário ou todos. Depois verifica a melhor com sementes novas e só aponta um ganho se ele se confirmar.
lab-screen-search-method = Cada partida testa uma nova combinação de mudanças, e as que vão bem são testadas mais vezes. Os últimos 40% do tempo ficam para a verificação.
lab-screen-gains-note = Ganho em gols por partida, estimado em { $matches } { $matches ->
    [1] partida
   *[other] partidas
}, a partir da semente { $seed }
lab-screen-search-about = { $team }, com { $tactic }, contra { $opposition }.
lab-screen-saved = Salva como tática e estratégia “{ $name }”.
lab-screen-not-saved = Não foi salva: { $cause }

lab-screen-what-if-about = { $team }, aos { $time }: { $change }
lab-screen-moment-and-score = Aos { $time }, { $home }–{ $away }
lab-screen-play-rest = Simular o resto
lab-screen-no-such-moment = a partida não tem esse momento
lab-screen-moment = Momento
lab-screen-back-to-results = Voltar aos últimos resultados
lab-screen-what-if-question = E se eu tivesse feito aquela mudança?
lab-screen-pick-match = Escolha uma partida…
lab-screen-stored-match = Partida salva
lab-screen-no-stored-match = Não há partidas salvas. Termine uma na aba Partida.
lab-screen-change = A mudança e quem a faz
lab-screen-clear = Limpar
lab-screen-new-tactic = Nova tática
lab-screen-take-off = Sai
lab-screen-bring-on = Entra
lab-screen-keep-switches = Manter mudanças da estratégia
lab-screen-keep-switches-hint = Sem isso, trocar de tática as suspende, pois elas poderiam desfazer a troca
lab-screen-open-single-orders = Instruções avulsas…
lab-screen-single-orders-hint = Adiantar a linha, marcar um jogador etc.
lab-screen-single-orders = Instruções avulsas
lab-screen-done = Pronto
lab-screen-what-if-introduction = Escolha uma partida salva ou pressione W enquanto assiste a uma. A partir de qualquer momento, o resto é jogado centenas de vezes, com e sem a sua mudança.
lab-screen-picked-match = { $home } x { $away }, semente { $seed }
lab-screen-current-tactic = { $tactic } (manter)
