workflow-already-played = outro programa já jogou essa partida, e o resultado dele é o que vale
workflow-no-recording = ninguém assistiu a essa partida, então não há gravação, e este motor (versão { $current }) a jogaria de forma diferente da versão { $original }. O resultado e os eventos continuam salvos

workflow-moment-invalid = informe um momento como 67:24, 45+1:30, goal, goal:2, chance ou tick:40440
workflow-moment-after-end = o último tick da partida é o { $last }
workflow-moment-no-goal = não existe o gol { $nth }; a partida tem { $count }
workflow-moment-no-shot = a partida não tem finalizações
workflow-moment-no-such-time = o relógio nunca marcou esse tempo

workflow-branch-spectator = esta é a gravação de um espectador de uma partida online, e não tem as táticas dos times
workflow-branch-other-engine = esta partida foi jogada pela versão { $original } do motor, e esta é a versão { $current }. Você ainda pode assistir à gravação, mas uma variante precisa do estado de cada jogador naquele momento, que só aquela versão consegue calcular

workflow-task-crashed = a tarefa parou por causa de um erro do Touchline
workflow-task-no-thread = não foi possível iniciar uma thread: { $error }
