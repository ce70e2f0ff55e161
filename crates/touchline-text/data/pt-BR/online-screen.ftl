online-welcome = Desafie um amigo
online-welcome-note = Nenhum dos dois vê a estratégia do outro. Alguém inicia um servidor com touchline serve e compartilha o endereço.
online-have-account = Já tenho conta
online-am-new = Não tenho conta
online-server = Servidor
online-server-hint = por exemplo, futebol.example.org
online-password = Senha
online-invite-code = Código de convite
online-invite-hint = se o servidor exigir
online-not-https = Este endereço não usa HTTPS: outros na rede podem ler a senha.
online-waiting = Aguardando o servidor…

online-name-and-rating = { $name }, pontuação { $rating }
online-connecting = Conectando a { $server }…
online-more-on-the-web = Ligas, copas, conta e revelação de estratégias ficam em { $server }
online-sign-out = Sair
online-needs-team = Primeiro crie um time na aba Times.
online-your-team = Seu time
online-own-traits = Permitir características próprias
online-upload-note = Ao desafiar ou aceitar, o time é enviado como está e substitui seu time { $team } no servidor.
online-upload = Só enviar o time
online-upload-hint = Para uma liga ou copa
online-opponent-hint = Nome de usuário no servidor
online-when-accepted = Ao aceitar
online-in-an-hour = Em 1 hora
online-in-a-day = Em 1 dia
online-knockout = Mata-mata
online-send-challenge = Enviar desafio
online-done-uploaded = Time enviado.
online-done-sent = Desafio enviado.
online-done-accepted = Desafio aceito.
online-done-cancelled = Desafio cancelado.

online-challenges = Desafios
online-your-matches = Suas partidas
online-former-user = um ex-usuário
online-no-challenges = Nenhum desafio pendente. Digite um nome para desafiar alguém.
online-you-challenged = Você desafiou { $name }
online-challenged-you = Desafio de { $name } ({ $team })
online-term-knockout = mata-mata
online-term-own-traits = características próprias, se ambos concordarem
online-withdraw = Retirar
online-accept = Aceitar
online-decline = Recusar
online-no-matches = Nenhuma partida ainda.
online-report = Relatório
online-ladder-empty = Jogue uma partida para entrar no ranking.
online-challenge-user = Desafiar { $name }
online-time = { $weekday }, { $day } de { $month }, { $time }
online-weekday = { $day ->
    [1] seg.
    [2] ter.
    [3] qua.
    [4] qui.
    [5] sex.
    [6] sáb.
   *[7] dom.
}

online-status-open = em aberto
online-status-accepted = aceito
online-status-played = jogado
online-status-declined = recusado
online-status-withdrawn = retirado
online-status-expired = expirado

online-sign-in-not-saved = não foi possível salvar seu login: { $error }
online-no-sheet = escolha um time e uma estratégia prontos para jogar
online-fault = a solicitação falhou por um erro no Touchline
online-unreachable = não foi possível conectar ao servidor; confira o endereço ou tente mais tarde ({ $cause })
online-down = o servidor está fora do ar; tente mais tarde
online-not-touchline = este não é um servidor Touchline, ou é mais recente que este aplicativo; confira o endereço ou atualize o aplicativo
online-signed-out = sua sessão foi encerrada; entre de novo
online-not-open = este desafio não está mais em aberto
online-recording-expired = o servidor não tem mais a gravação desta partida
online-too-many-teams = você tem times demais no servidor; exclua um pelo site primeiro
online-too-many-open-challenges = você tem desafios demais em aberto; retire um primeiro
online-too-many-challenges-today = você atingiu o limite diário de desafios; tente mais tarde
