language-name = Português (Brasil)
number-decimal-point = ,
number-thousands-separator = .
number-percent = { $number }%
number-ordinal = { $number }º
list-and = { $others } e { $last }
list-or = { $others } ou { $last }
date = { $day } de { $month } de { $year }
date-month = { $month ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] mai.
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
}
