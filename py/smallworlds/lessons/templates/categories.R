
# The other categories share what is left, in proportion to 1 + their counts.
counts <- {{counts}}
index <- {{success_index}} + 1
#: if is_conjugate
share <- a / (a + b)
#: else
share <- posterior$mean
#: end
means <- (1 - share) * (1 + counts) / sum(1 + counts[-index])
means[index] <- share
cat("face:", means, "\n")
