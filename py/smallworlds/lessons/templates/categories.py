
# The other categories share what is left, in proportion to 1 + their counts.
counts, index = np.array({{counts}}), {{success_index}}
means = (1 - posterior.mean()) * (1 + counts) / np.delete(1 + counts, index).sum()
means[index] = posterior.mean()
print("face:", *means)
