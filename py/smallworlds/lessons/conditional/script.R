# Joint probabilities. The rows are A and not A, and the columns are B and not B.
#: if conditional.mode == rates
base_rate <- {{conditional.base_rate}}
b_rates <- c({{conditional.sensitivity}}, {{conditional.false_positive_rate}})  # P(B | A), P(B | not A)
joint <- c(base_rate, 1 - base_rate) * cbind(b_rates, 1 - b_rates)
#: else
joint <- proportions(matrix({{conditional.counts}}, nrow = 2, byrow = TRUE))
#: end
dimnames(joint) <- list({{rows}}, {{columns}})
print(addmargins(joint))
#: if question == a
cat("answer:", sum(joint[1, ]), "\n")  # P(A)
#: elif question == b
cat("answer:", sum(joint[, 1]), "\n")  # P(B)
#: elif question == a_and_b
cat("answer:", joint[1, 1], "\n")  # P(A and B)
#: elif question == a_given_b
cat("answer:", joint[1, 1] / sum(joint[, 1]), "\n")  # P(A | B)
#: elif question == b_given_a
cat("answer:", joint[1, 1] / sum(joint[1, ]), "\n")  # P(B | A)
#: elif question == a_given_not_b
cat("answer:", joint[1, 2] / sum(joint[, 2]), "\n")  # P(A | not B)
#: end
