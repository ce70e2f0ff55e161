back = Voltar
cancel = Cancelar
close = Fechar
delete = Excluir
duplicate = Duplicar
export = Exportar
import = Importar
open = Abrir
pause = Pausar
stop = Parar
undo = Desfazer
watch = Assistir
yes = Sim
age = Idade
away = Fora
coach = Técnico
draw = Empate
goals = Gols
home = Em casa
match = Partida
matches = Partidas
minute = Minuto
name = Nome
opponent = Adversário
player = Jogador
players = Jogadores
points = Pontos
position = Posição
score = Placar
seed = Semente
strategy = Estratégia
tactic = Tática
team = Time
teams = Times
level-traits = Características iguais
level-traits-hint = Cabeceio, inteligência, experiência e forma valem 5 para todos, e ninguém é ambidestro
secret-title = Fechado até o fim do jogo
secret-note = Há uma estratégia secreta confirmada. Para desistir dela, desmarque Dois jogadores na aba Partida ou saia da partida.
versus = { $home } x { $away }
range = { $low } a { $high }
column-played = J
column-won = V
column-drawn = E
column-lost = D
column-goals-for = GP
column-goals-against = GC
column-goal-difference = SG
column-points = Pts
count-matches = { $count } { $count ->
    [1] partida
   *[other] partidas
}
count-players = { $count } { $count ->
    [1] jogador
   *[other] jogadores
}
count-teams = { $count } { $count ->
    [1] time
   *[other] times
}
count-goals = { $count } { $count ->
    [1] gol
   *[other] gols
}
count-points = { $count } { $count ->
    [1] ponto
   *[other] pontos
}
count-minutes = { $count } { $count ->
    [1] minuto
   *[other] minutos
}
