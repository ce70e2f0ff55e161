server-signed-out = entre na sua conta primeiro; um token vale por { $days } dias, a menos que seja revogado
server-internal = ocorreu um erro no servidor; os detalhes estão no log dele
server-disk-full = o disco do servidor está cheio ou com defeito, então nada foi alterado; avise o administrador
server-too-large = o envio é grande demais; o limite é de { $size } KiB
server-no-page = esta página não existe
server-cross-site = este formulário foi enviado de outro site
server-timeout = a solicitação demorou demais
server-wrong-method = este método não é permitido aqui
server-unreadable-request = não foi possível ler a solicitação
server-busy = o servidor está ocupado; tente de novo em instantes
server-too-many-requests = solicitações demais; tente de novo em { $seconds } s
server-too-many-downloads = downloads e envios demais; tente de novo em { $seconds } s
server-too-many-sign-ups = contas demais foram criadas a partir deste endereço; tente de novo em { $seconds } s
server-too-many-sign-ins = tentativas demais de entrar a partir deste endereço; tente de novo em { $seconds } s
server-too-many-guesses = tentativas de senha demais para esta conta; tente de novo em { $seconds } s

server-invite-needed = este servidor exige um código de convite válido; peça um ao administrador
server-wrong-name-or-password = nome ou senha incorretos
server-wrong-password = senha incorreta
server-invalid-password = a senha deve ter de { $least } a { $most } caracteres
server-invalid-name = o nome deve ter de { $least } a { $most } caracteres, começar com letra ou número e usar apenas letras, números, espaços e _ - . '
server-name-taken = este nome já está em uso
server-banned = esta conta foi banida
server-no-user = não existe usuário com esse nome

server-stale-form = este formulário expirou ou veio de outro site; abra a página de novo
server-unreadable-form = não foi possível ler o formulário
server-unnamed-file = arquivo
server-invalid-time = informe uma data e uma hora válidas
server-no-entry = escolha um time e uma estratégia
server-time-past = o horário de início já passou
server-time-too-far = o horário de início deve ser em até { $days } dias

server-many-clubs = a lista tem { $count } clubes, como { $names }; informe o nome do seu
server-too-few-players = um time precisa de { $least } jogadores, e a lista { $file_name } tem { $found }
server-no-tactic = esta tática não existe
server-too-many-teams = você pode ter até { $most } times; exclua um primeiro
server-no-team = você não tem um time com essa sigla

server-challenge-yourself = você não pode desafiar a si mesmo
server-too-many-open-challenges = você pode ter até { $most } desafios em aberto; retire um primeiro
server-too-many-challenges-today = você pode enviar até { $most } desafios por dia
server-no-challenge = este desafio não existe
server-only-opponent-accepts = só quem foi desafiado pode aceitar
server-only-opponent-declines = só quem foi desafiado pode recusar
server-only-challenger-withdraws = só quem enviou o desafio pode retirá-lo
server-challenge-not-open = este desafio não está mais em aberto ({ $status })

server-engine-changed = o motor do servidor mudou depois desta partida, então não é mais possível gerar a gravação completa
server-no-match = esta partida não existe
server-only-players-reveal = só quem jogou a partida pode revelar a estratégia
server-cannot-reveal = não é possível revelar: a gravação expirou ou uma das contas foi excluída
server-recording-expired = esta gravação expirou; as gravações ficam guardadas por { $days } dias
server-no-minute = a partida não tem esse minuto

server-no-competition = esta competição não existe
server-invalid-competition-name = o nome da competição deve ter uma só linha, de 1 a { $most } caracteres
server-invalid-gap = o intervalo entre rodadas deve ser de 1 minuto a 30 dias
server-too-many-competitions = você pode organizar até { $most } competições ao mesmo tempo
server-competition-full = a competição está lotada; o limite é de { $most } times
server-round-due = há uma rodada em andamento; tente de novo em instantes
server-begun-keep-team = a competição já começou, então você deve continuar com o time { $team }
server-begun-no-joining = a competição já começou, então ninguém mais pode entrar
server-begun-no-leaving = a competição já começou, então ninguém pode sair
server-only-organiser-cancels = só o organizador pode cancelar a competição
server-competition-finished = a competição já terminou
server-no-start = informe o horário da primeira rodada

server-no-database = não há um banco de dados de servidor em { $folder }
server-database-newer = foi criado por um Touchline mais recente; atualize o programa para usá-lo
server-database-foreign = não é o banco de dados de um servidor Touchline
