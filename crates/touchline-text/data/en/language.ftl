### How the language writes numbers, lists and dates.

language-name = English
number-decimal-point = .
number-thousands-separator = ,
number-percent = { $number }%
number-ordinal = { NUMBER($number, type: "ordinal") ->
    [one] { $number }st
    [two] { $number }nd
    [few] { $number }rd
   *[other] { $number }th
}
list-and = { $others } and { $last }
list-or = { $others } or { $last }
date = { $day } { $month } { $year }
date-month = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
