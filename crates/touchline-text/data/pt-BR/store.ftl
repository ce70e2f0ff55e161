store-played-at = { $date }, { $time }
store-what-if = e se
store-live-orders = instruções ao vivo
store-matches-played = { $played } de { $all } { $all ->
    [1] partida jogada
   *[other] partidas jogadas
}
store-won-by = Campeão: { $winner }

store-short-name-taken = a sigla { $short_name } já pertence a { $owner }
store-ambiguous-name = vários times se chamam { $name }; use uma sigla: { $short_names }
store-team-deleted = o time foi excluído do banco de dados
store-changed = outro programa alterou { $name }
store-the-career = a carreira
store-team-too-large = o arquivo do time { $team } passaria do limite de 1 MiB; exclua algumas táticas, estratégias ou mudanças
store-no-such-match = não há partida salva com o número { $id }
store-no-such-competition = não há competição salva com o número { $id }
store-no-such-career = não há carreira salva com o número { $id }
store-cannot-open-match = não foi possível abrir a partida { $id }: { $cause }
store-cannot-open-fixture = não foi possível abrir essa partida: { $cause }
store-not-played = ela ainda não foi jogada

store-no-data-folder = não há pasta pessoal onde guardar o banco de dados; escolha um arquivo com --db
store-newer = { $path } é de uma versão mais nova do Touchline e não foi alterado; atualize o programa ou escolha outro arquivo com --db
store-unavailable = não foi possível usar o banco de dados { $path }: { $cause }
store-locked = ele está bloqueado por outro programa
store-disk-full = o disco está cheio; libere espaço
store-read-only = o arquivo ou a pasta dele é somente leitura
store-cannot-open = ele não pode ser aberto; verifique as permissões do arquivo e da pasta
store-is-folder = o caminho é de uma pasta

store-damaged = { $path } está danificado ou não é um banco de dados do Touchline ({ $cause }) e não foi alterado; restaure um backup ou escolha outro arquivo com --db
store-empty = está vazio
store-foreign-tables = contém tabelas de outro programa
store-unknown-coach = o nível de um técnico é desconhecido
store-stray-result = um resultado não pertence a nenhum jogo
store-damaged-team = não foi possível ler o time { $team }, porque um valor salvo está danificado
store-damaged-team-column = não foi possível ler o time { $team }, porque um valor da coluna "{ $column }" está danificado
store-damaged-career = a carreira { $id } está danificada ({ $cause }); restaure um backup do banco de dados ou exclua a carreira
store-inconsistent-career = os dados são inconsistentes
store-a-club = um clube
store-an-entrant = um time de uma competição

store-not-copied = não foi possível copiar o banco de dados para { $path }: { $cause }
store-name-of-journal = esse é o nome do arquivo de journal de um banco de dados
store-name-taken = já existe um arquivo ou uma pasta com esse nome
