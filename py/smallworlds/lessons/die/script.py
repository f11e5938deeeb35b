# The posterior for the chance of a six, p.
#: include proportion
#: include categories
