tab-match = Partida
tab-teams = Times
tab-lab = Laboratório
tab-competitions = Competições
tab-career = Carreira
tab-online = Online
tab-history = Histórico
tab-lessons = Aulas
tab-clubhouse = Lazer
app-language = Idioma
app-unsaved-edit = Não salvo: { $team }
app-setting-not-saved = Configuração não salva: { $error }

app-nobody-left = Não sobrou ninguém
app-sort-by = Ordenar por { $column }
app-shortcut = Tecla: { $key }
app-key-space = Espaço
app-try-again = Tentar de novo

app-progress-time-left = { $count } { $count ->
    [1] partida
   *[other] partidas
}, faltam { $time }
app-progress-stop-hint = Os resultados obtidos até agora são mantidos
app-progress-stopping = Parando…
app-progress-done = { $count } { $count ->
    [1] partida jogada
   *[other] partidas jogadas
} em { $time }
app-progress-stopped = Interrompido após { $count } { $count ->
    [1] partida
   *[other] partidas
}
app-seconds = { $seconds } s
app-minutes-seconds = { $minutes } min { $seconds } s
app-hours-minutes = { $hours } h { $minutes } min

app-recovery-title = Não foi possível abrir seus times e partidas
app-recovery-backup = Backup
app-recovery-restore = Restaurar este backup
app-recovery-new-database = Criar novo banco de dados
app-recovery-quit = Sair
app-recovery-file-kept = Nos dois casos, o arquivo atual fica na mesma pasta, com o nome { $name }.
app-recovery-newer = { $path } é de uma versão mais nova do Touchline. Instale essa versão para abri-lo.
app-recovery-damaged = { $path } está danificado ou não é um banco de dados do Touchline ({ $cause }).

app-no-display = não há tela disponível ({ $cause })
app-missing-libraries = não foi possível carregar { $libraries }, de que a janela precisa; no Debian ou no Ubuntu, execute: sudo apt install { $packages }
app-no-opengl = o OpenGL 3.3 ou o OpenGL ES 3.0 não está funcionando ({ $cause }); { $advice }
app-no-egl = as imagens são desenhadas pelo EGL, que não está funcionando ({ $cause }); { $advice }
app-window-failed = a janela falhou: { $cause }
app-install-driver-linux = instale um driver de vídeo; no Debian ou no Ubuntu, execute: sudo apt install libgl1 libegl1 libgl1-mesa-dri
app-install-driver = instale ou atualize o driver de vídeo
app-display-not-answering = nada responde em { $variable }={ $display }
app-display-not-set = nem DISPLAY nem WAYLAND_DISPLAY estão definidas
app-driver-too-old = o driver só tem a versão { $major }.{ $minor }
app-no-pixel-format = o driver não oferece nenhum formato de pixel
app-no-window = nenhuma janela foi criada
app-no-egl-device = o EGL não oferece nenhum dispositivo
app-system-without-egl = este sistema não tem EGL
app-shader-did-not-compile = um shader não compilou: { $log }
app-shader-did-not-link = um shader não foi vinculado: { $log }
app-no-depth-buffer = o driver não tem um buffer de profundidade de { $width } × { $height }
app-missing-glyph = falta um caractere na fonte embutida
app-picture-too-large = o driver de vídeo não consegue desenhar uma imagem desse tamanho
