cli-error = erro: { $text }
cli-warning = aviso: { $text }
cli-note = nota: { $text }
cli-interrupted = Interrompido. Os resultados, se houver, são só das partidas já jogadas.
cli-cannot-start = não foi possível iniciar { $program }: { $error }
cli-cannot-read = não foi possível ler { $path }: { $error }
cli-cannot-write = não foi possível gravar { $path }: { $error }
cli-cannot-write-output = não foi possível escrever na saída padrão: { $error }
cli-error-at-seed = semente { $seed }: { $cause }
cli-no-such-team = não há time salvo nem arquivo de time chamado { $name }; `touchline teams` lista os times salvos
cli-no-such-team-suggestion = não há time salvo nem arquivo de time chamado { $name }; você quis dizer { $team } ({ $short_name })?
cli-output-is-team-file = { $path } é um arquivo de time usado nesta partida; escolha outro arquivo
cli-output-is-database = { $path } é um banco de dados; escolha outro arquivo
cli-output-given-twice = { $path } foi indicado para duas saídas; escolha outro arquivo

cli-empty-database = --db está vazio; informe o nome de um arquivo
cli-unknown-language = o Touchline não está disponível no idioma { $tag }; defina --lang ou TOUCHLINE_LANG como { $tags }
cli-bad-seed = a semente é um número inteiro de 0 a { $most }
cli-bad-jobs = o número de partidas simultâneas é um inteiro de 1 a { $most }
cli-bad-matches = o número de partidas é um inteiro de 1 a { $most }
cli-bad-speed = a velocidade é um número de { $least } a { $most }
cli-bad-substitution = informe dois números de camisa, como 9:17 para sair o 9 e entrar o 17
cli-bad-coach = os níveis são easy, medium e hard
cli-bad-team-name = o nome do time não pode ficar vazio
cli-bad-scale = essa escala não existe
cli-bad-column = escreva no formato CABEÇALHO=SIGNIFICADO
cli-bad-meaning = os significados são { $meanings }
cli-bad-bot = informe um nome e um comando, como em "meu=python3 bot.py"
cli-bad-move-time = informe um número de segundos de 0.001 a 3600
cli-bad-invite = um código vazio deixaria qualquer pessoa se cadastrar

cli-progress-matches = { $done }/{ $all } partidas, faltam { $time }
cli-progress-searching = buscando, { $count } { $count ->
    [1] partida
   *[other] partidas
}, faltam { $time }
cli-progress-checking = verificando, { $count } { $count ->
    [1] partida
   *[other] partidas
}, faltam { $time }
cli-progress-season = Temporada { $season }: { $day }

cli-won = Vitórias
cli-drawn = Empates
cli-lost = Derrotas
cli-interval = Intervalo de 95%
cli-statistic = Estatística

cli-no-window = esta versão foi compilada sem janela
cli-played-in-terminal = { $reason }; por isso, a partida será jogada no terminal
cli-no-playable-team = nenhum time salvo está pronto para jogar; adicione um com `touchline import ARQUIVO`

cli-possession = Posse de bola
cli-expected-goals = Gols esperados (xG)
cli-shots = Finalizações
cli-on-target = No gol
cli-passes = Passes
cli-passes-completed = Passes certos
cli-tackles-won = Desarmes
cli-corners = Escanteios
cli-offsides = Impedimentos
cli-fouls = Faltas
cli-yellow-cards = Cartões amarelos
cli-red-cards = Cartões vermelhos
cli-own-goal = { $goal } (contra)
cli-penalty-goal = { $goal } (pênalti)
cli-result-abandoned = { $result } (partida abandonada)
cli-result-on-penalties = { $result } ({ $home }–{ $away } nos pênaltis)
cli-result-after-extra-time = { $result } (após a prorrogação)
cli-on-aggregate = { $home }–{ $away } no agregado
cli-strategies = Estratégias: { $home } contra { $away }
cli-seed-and-digest = Semente { $seed }, hash { $digest }
cli-seed-branch-and-digest = Semente { $seed }, variante a partir do tick { $ticks }, hash { $digest }
cli-advice = Dica para { $team }: { $advice } { $orders } [{ $keys }].
cli-no-result = a partida terminou sem resultado

cli-needs-threads = --trace e --experiment precisam de threads; tire --runner inline
cli-match-stored = Salva como partida { $id }.
cli-match-not-stored = a partida não foi salva: { $error }
cli-stopped-at-tick = Interrompida no tick { $tick }
cli-epts-needs-folder = --epts grava dois arquivos e por isso precisa de uma pasta
cli-camera-needs-3d = --camera só vale para a visão 3D; tire essa opção ou use --view 3d
cli-picture-in-2d = não é possível desenhar em 3D aqui, então a imagem sai em 2D: { $cause }
cli-no-opengl = esta versão foi compilada sem OpenGL e não pode gerar imagens
cli-experiment-locks-off = Locks desligados. Uma pausa de { $time } entre a verificação e o movimento tornou a condição de corrida mais provável.
cli-experiment-no-barrier = Sem barreira. Cada thread acordou a cada { $time }, e esta semente não vai repetir a partida.
cli-experiment-overlaps = Ticks em que dois jogadores se sobrepuseram: { $count }, a partir do tick { $first }.
cli-experiment-no-overlap = Nenhum jogador se sobrepôs a outro.
cli-experiment-deadlock = Deadlock:
cli-experiment-no-deadlock = Não houve deadlock.
cli-experiment-wait = { $thread } segura a célula { $holds } e espera pela célula { $wants }

cli-history-empty = Não há partidas salvas. Termine uma no aplicativo ou use `touchline play --save`.
cli-history-none-found = Nenhuma partida salva tem todas essas palavras.
cli-history-search-misplaced = --search só filtra a lista; show e delete recebem números de partidas
cli-history-seed = semente { $seed }
cli-recording-of-spectator = É uma gravação de espectador, sem estratégias, atributos nem semente.
cli-recording-of-other-engine = Ela foi jogada na versão { $version } do motor, então esta versão não pode verificá-la.
cli-recording-verified = Jogada de novo com a semente { $seed }, ela dá o mesmo hash, { $digest }.
cli-recording-differs = os times e a semente da gravação não produzem a partida que ela mostra

cli-batch-one-seed = { $fixture }: 1 partida, semente { $seed }
cli-batch-seeds = { $fixture }: { $count } partidas, sementes { $first } a { $last }
cli-batch-wins = Vitórias de { $team }
cli-batch-draws = Empates
cli-batch-goals = Gols de { $team }
cli-batch-shootouts = Decididas nos pênaltis: { $count }
cli-batch-abandoned = Partidas abandonadas: { $count }
cli-batch-scores = Placares finais, em %: { $home } nas linhas, { $away } nas colunas
cli-batch-averages = Médias
cli-report-empty-file = { $path } não tem nenhuma partida
cli-report-no-matches = não há partidas para o relatório
cli-report-missing-seeds = { $count ->
    [1] falta
   *[other] faltam
} nos arquivos { $count } das sementes de { $first } a { $last }

cli-compare-title = { $team } contra { $opponent } ({ $strategy }), para cada estratégia: { $seeds }
cli-compare-goals-for = Gols pró
cli-compare-goals-against = Gols contra
cli-compare-difference = Diferença, descontada a sorte
cli-what-if-moment = { $result }, minuto { $minute }
cli-what-if-change = { $team }: { $change }. Com e sem a mudança: { $seeds }
cli-what-if-stored = { $plan }, semente { $seed }: salva como partida { $id }.
cli-what-if-no-moment = a partida não tem esse momento

cli-payoff-title = { $team } (linhas) contra { $opponent } (colunas), para cada par de estratégias: { $seeds }
cli-payoff-legend = Vitórias menos derrotas de { $team }, em pontos percentuais, com margem de erro de 95%
cli-payoff-dominated = { $team }: a estratégia { $strategy } é dominada por { $better }.
cli-payoff-perhaps-dominated = { $team }: a estratégia { $strategy } é dominada por { $better }, mas pode ser acaso.
cli-payoff-equilibrium = O equilíbrio desta matriz vale { $value } para { $team }:

cli-improve-title = { $team }, com a tática { $tactic }, contra { $opponents }
cli-improve-searched = A busca jogou { $count } { $count ->
    [1] partida
   *[other] partidas
}.
cli-improve-searched-repeatable = A busca jogou { $count } { $count ->
    [1] partida
   *[other] partidas
}; para repeti-la, use --rounds { $rounds } --seed { $seed }.
cli-improve-change = Mudança
cli-improve-worth = Ganho estimado, em gols por partida
cli-improve-ask-to-save = Salvar como a nova tática { $name }? [s/N]
cli-improve-how-to-save = Para guardá-la, rode de novo com --rounds { $rounds } --seed { $seed }, mais --save ou --output ARQUIVO.
cli-improve-saved = Tática e estratégia salvas em { $team } com o nome { $name }.
cli-improve-not-saved = Nada foi salvo, porque nenhum ganho foi confirmado.
cli-improve-save-needs-stored-team = --save só vale para um time salvo; para um arquivo de time, use --output ARQUIVO

cli-competition-title = { $name }: { $teams }, { $progress }, semente { $seed }
cli-competition-stored = Salva como competição { $id }.
cli-competition-form = Últimos
cli-competition-assists = Assistências
cli-competition-ratings = Notas
cli-competition-winner = Campeão: { $team }
cli-competition-bye = Folga: { $teams }
cli-competition-unplayed = x
cli-competition-unknown-coached-team = --coach cita { $name }, que não é um dos times
cli-competitions-empty = Não há competições salvas. Comece uma no aplicativo ou use `touchline league --save`.
cli-competition-over = a competição { $name } já terminou, com título de { $winner }
cli-competition-forecast = { $name }: chance de cada posição, em %, com base em { $runs } { $runs ->
    [1] simulação
   *[other] simulações
} dos jogos restantes
cli-competition-no-such-round = as rodadas de { $name } vão de 1 a { $last }
cli-competition-no-match = { $team } não joga na rodada { $round }
cli-competition-no-such-team = { $name } não tem nenhum time chamado { $team }
cli-competition-only-events = só os eventos foram gravados, porque { $cause }

cli-careers-empty = Não há carreiras salvas. Comece uma com `touchline career new TIME`.
cli-career-progress = temporada { $season }, { $division }ª divisão
cli-career-title = Carreira { $id }: { $club }, temporada { $season }, semente { $seed }
cli-career-state = { $day }. Meta da diretoria: { $target }. Orçamento: { $budget }.
cli-career-squad = Elenco
cli-career-fitness = Condição
cli-career-value = Valor
cli-career-injured = lesionado
cli-career-season = Temporada
cli-career-champions = Campeão
cli-career-cup-winners = Campeão da copa
cli-career-division = Sua divisão
cli-career-place = Posição
cli-career-verdict = A diretoria ficou

cli-coaches-title = Elencos iguais, para cada par de níveis: { $seeds }
cli-coaches-record = { $one } contra { $other }: venceu { $won }, empatou { $drawn }, perdeu { $lost }
cli-coaches-points = Pontos por partida: { $one } contra { $other }
cli-coaches-lead = Vitórias menos derrotas: { $lead }% (intervalo de 95%: { $low } a { $high })

cli-realism-generated = Elencos gerados
cli-realism-mixed = Elencos gerados de forças variadas
cli-realism-measured = Medido
cli-realism-real = Real
cli-realism-range = Faixa
cli-realism-unchecked = Sem faixa
cli-realism-detailed = Estatística detalhada
cli-realism-inside = ok
cli-realism-outside = FORA
cli-realism-detailed-inside = Estatísticas detalhadas dentro da faixa: { $inside } de { $all }.
cli-realism-credits = Dados reais: football-data.co.uk (PDDL); Wyscout, por Pappalardo et al. 2019 (CC BY 4.0);
cli-realism-one-outside = { $name } está fora da faixa
cli-realism-several-outside = { $count } estatísticas estão fora da faixa

cli-balance-pairing = Confronto
cli-balance-value = Valor
cli-balance-target = Meta
cli-balance-pass = ok
cli-balance-fail = FALHOU
cli-balance-searched = Busca de { $count } { $count ->
    [1] partida
   *[other] partidas
}, em { $rounds } { $rounds ->
    [1] rodada
   *[other] rodadas
}: { $pairing }.
cli-balance-failed = confrontos que falharam: { $failed } de { $played }
cli-balance-no-pairing = nenhum confronto tem { $texts } no nome
cli-balance-only-for-exploits = --seconds, --rounds e --output só valem para a verificação `exploits`

cli-teams-empty = Não há times. Crie um no aplicativo ou use `touchline import ARQUIVO`.
cli-team-not-ready = não está pronto para jogar
cli-import-scale-advice = se as notas estão em outra escala, acrescente --scale 0-10, 1-20 ou 0-99
cli-import-column-advice = para dizer o que há em uma coluna, acrescente --column CABEÇALHO=SIGNIFICADO, com um significado como name, club ou ignored
cli-import-not-a-list = é um arquivo de time; --scale e --column só valem para listas de elenco
cli-import-no-such-column = não tem a coluna "{ $heading }", só { $headings }
cli-import-two-clashes = tem o nome de { $namesake } e a sigla de { $stored }; mude um dos dois
cli-import-other-players = o time { $team } está salvo com outros jogadores; acrescente --replace para substituí-los
cli-import-short-name-taken = a sigla { $short_name } já pertence a { $owner }; mude short_name ou acrescente --replace para sobrescrever esse time
cli-import-name-taken = o time { $team } já está salvo; mude name ou acrescente --replace para sobrescrever esse time
cli-import-more-clashes = e mais { $count }
cli-import-leavers = jogadores que saem de { $team }: { $players }
cli-import-several-files = são { $count } arquivos de time, um após o outro; --team NOME mostra só um
cli-import-added = Time { $team } importado: { $contents }.
cli-import-unchanged = Time { $team } já salvo, sem alterações: { $contents }.
cli-import-replaced = Time { $team } substituído: { $contents }.
cli-import-replaced-other = Time { $stored } substituído por { $team }: { $contents }.
cli-import-tactics = { $count } { $count ->
    [1] tática
   *[other] táticas
}
cli-import-strategies = { $count } { $count ->
    [1] estratégia
   *[other] estratégias
}
cli-import-drafts = Algumas táticas ou estratégias são rascunhos que você precisa completar.

cli-backup-done = Banco de dados { $original } copiado para { $copy }.
cli-backup-no-database = não há banco de dados em { $path }
cli-backup-needs-file = o backup precisa de um arquivo, e não da saída padrão

cli-serve-listening = Servidor no ar em http://{ $address }, com os dados em { $folder }
cli-serve-cannot-listen = não foi possível escutar em { $address }: { $error }
cli-serve-new-password = A senha de { $name } agora é { $password }
cli-serve-banned = A conta { $name } foi banida.
cli-serve-unbanned = { $name } já pode entrar de novo.
cli-serve-backup-done = Banco de dados do servidor copiado para { $path }.

cli-tournament-knockout = { $game }, mata-mata, semente { $seed }
cli-tournament-round-robin = { $game }, todos contra todos, semente { $seed }
cli-tournament-match-drawn = { $one } contra { $other }: empate
cli-tournament-match-won = { $one } contra { $other }: { $winner } vence
cli-tournament-match-won-by-coin = { $one } contra { $other }: { $winner } vence no cara ou coroa
cli-tournament-game-drawn = { $first } começou; empate na jogada { $moves }
cli-tournament-game-won = { $first } começou; { $winner } venceu na jogada { $moves }
cli-tournament-game-forfeited = { $first } começou; { $loser } perdeu na jogada { $moves }: { $fault }
cli-tournament-same-name = dois jogadores se chamam { $name }; dê outro nome ao bot
cli-tournament-too-few = um torneio precisa de pelo menos dois jogadores, mas este tem { $count }
