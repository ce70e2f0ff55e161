advice-left-open = Nosso lado esquerdo está aberto
advice-left-open-text = { $name } está livre na nossa esquerda: { $passes } passes encontraram alguém com espaço ali, e eles fizeram { $there } de { $all } ataques por esse lado.
advice-right-open = Nosso lado direito está aberto
advice-right-open-text = { $name } está livre na nossa direita: { $passes } passes encontraram alguém com espaço ali, e eles fizeram { $there } de { $all } ataques por esse lado.
advice-room-left = Há espaço pela nossa esquerda
advice-room-left-text = Eles deixam { $name } livre na nossa esquerda: { $passes } passes encontraram alguém com espaço ali.
advice-room-right = Há espaço pela nossa direita
advice-room-right-text = Eles deixam { $name } livre na nossa direita: { $passes } passes encontraram alguém com espaço ali.
advice-in-behind = Eles atacam as costas da nossa defesa
advice-in-behind-text = Nossa linha fica a { $metres } m do gol e perde na corrida: { $passes } passes encontraram alguém nas costas dela, e { $shots ->
    [0] nenhum terminou
    [1] { $shots } terminou
   *[other] { $shots } terminaram
} em finalização.
advice-playmaker = { $name } arma o jogo deles
advice-playmaker-text = Ninguém marca { $name } ({ $number }). Ele deu { $count } dos { $passes } passes do time e responde por { $share } dos metros ganhos com passes.
advice-playing-out = Erramos a saída de bola
advice-playing-out-text = Erramos { $passes } passes no nosso terço do campo.

advice-behind = Estamos perdendo, e o tempo está acabando.
advice-ahead = Estamos vencendo por um gol, e eles vão vir com tudo.
advice-booked = { $player } está amarelado. Se continuar pressionando, pode chegar atrasado e ser expulso.
advice-tired = { $player } está sem fôlego e perdendo velocidade.
