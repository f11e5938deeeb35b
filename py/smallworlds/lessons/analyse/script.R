#: if is_numeric
#: include analyse_numbers
#: include analyse_summary
#: elif is_grouped
#: include analyse_groups
#: include analyse_summary
#: else
#: include analyse_proportion
#: end
