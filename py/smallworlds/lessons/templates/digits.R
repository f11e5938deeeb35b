#: if needs_digits
options(digits = 12)
#: end
