format-unreadable = não foi possível ler: { $error }
format-wrong-encoding = este texto não está em { $encoding }; salve-o como UTF-8
format-more-errors = e mais { $count }

format-team-file-too-big = tem mais de 1 MiB, o limite para um arquivo de time
format-encoding-guessed = { $name } não está em UTF-8 e foi lido como { $encoding }; confira os acentos
format-file-empty = o arquivo está vazio
format-toml-curly-quotes = TOML inválido: { $error }; use aspas retas ("), não curvas
format-toml-no-break-space = TOML inválido: { $error }; a linha contém um espaço não separável
format-toml-minus-sign = TOML inválido: { $error }; use um hífen (-) como sinal de menos
format-toml-invalid = TOML inválido: { $error }
format-incomplete = { $problem }; complete o que falta ou marque como rascunho, com `draft = true`
format-switch-with-two-orders = uma mudança tem tactic, ou então off e on; divida esta em duas mudanças
format-wrong-value = { $key } é { $found }, mas deve ser { $expected }
format-unknown-key = { $table } tem a chave desconhecida { $name }; a chave mais parecida é { $nearest }
format-missing-key = { $table } não tem a chave "{ $name }"

format-part-team = o time
format-part-player = um jogador
format-part-tactic = uma tática
format-part-strategy = uma estratégia
format-part-position = uma posição
format-part-switch = uma mudança
format-part-place = uma posição de bola parada

format-found-text = o texto { $text }
format-found-date = uma data ou hora
format-found-list = uma lista
format-found-table = uma tabela

format-expected-text = um texto entre aspas
format-expected-flag = true ou false
format-expected-number = um número inteiro de { $low } a { $high }
format-expected-shirt-or-word = um número de camisa de { $first } a { $last }, ou { $words }
format-expected-one-of = um destes valores: { $words }
format-expected-table = uma tabela, como { "{" } chave = valor { "}" }
format-expected-list = uma lista, entre [ ] ou sob cabeçalhos entre [[ ]]
format-expected-format = { $format }, o único formato que esta versão do Touchline lê
format-expected-colour = uma cor como "#e5484d"
format-expected-goal-difference = algo como -2, "<= -1" ou ">= 1", com um número de { $low } a { $high }

format-recording-newer = a gravação foi feita por uma versão mais nova do Touchline; atualize para assistir
format-recording-damaged = a gravação está danificada ({ $cause })
format-recording-checksum = a soma de verificação não confere
format-recording-other-file = não é uma gravação do Touchline
format-recording-part-incomplete = uma parte está incompleta
format-recording-empty = está vazia
format-recording-frames-missing = faltam quadros
format-recording-wrong-time = um evento tem um tempo inválido
format-recording-team-sheet = uma escalação

format-results-other-engine = esta partida usa a versão { $this } do motor, mas { $place } usa a versão { $that }
format-results-other-teams = esta partida tem os times { $this }, mas { $place } tem os times { $that }
format-results-other-strategies = esta partida tem as estratégias { $this }, mas { $place } tem as estratégias { $that }
format-results-with-knockout = esta partida foi jogada com --knockout, mas { $place } não
format-results-without-knockout = esta partida foi jogada sem --knockout, mas { $place } foi jogada com essa opção
format-results-other-team-version = esta partida tem a versão { $this } do time { $team }, mas { $place } tem a versão { $that }
format-results-not-from-seed = esta partida teve instruções ao vivo, é uma variante ou é um jogo de volta, então a semente sozinha não a reproduz
format-results-not-a-number = `{ $side }.{ $key }` não é um número
format-results-seed-repeated = a semente { $seed } também está em { $place }; as partes do lote se sobrepõem
format-results-cut-short = a última partida está incompleta; exclua essa linha ou jogue essa parte do lote de novo
format-results-not-a-report = não é um relatório de partida gerado por `batch --results` ({ $cause })
