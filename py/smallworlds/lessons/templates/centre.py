print("mean:", posterior.mean())
#: if not has_mode
print("mode: not unique")
#: elif not is_conjugate
print("mode:", posterior.mode)
#: elif has_interior_mode
print("mode:", (a - 1) / (a + b - 2))
#: else
print("mode:", int(a > b))  # at an end
#: end
