# Joint probabilities. The rows are A and not A, and the columns are B and not B.
import numpy as np

#: if conditional.mode == rates
base_rate = {{conditional.base_rate}}
b_rates = np.array([{{conditional.sensitivity}}, {{conditional.false_positive_rate}}])  # P(B | A), P(B | not A)
joint = np.array([[base_rate], [1 - base_rate]]) * np.column_stack([b_rates, 1 - b_rates])
#: else
counts = np.reshape({{conditional.counts}}, (2, 2))
joint = counts / counts.sum()
#: end
print("rows", {{rows}}, "columns", {{columns}})
print(joint)
#: if question == a
print("answer:", joint[0].sum())  # P(A)
#: elif question == b
print("answer:", joint[:, 0].sum())  # P(B)
#: elif question == a_and_b
print("answer:", joint[0, 0])  # P(A and B)
#: elif question == a_given_b
print("answer:", joint[0, 0] / joint[:, 0].sum())  # P(A | B)
#: elif question == b_given_a
print("answer:", joint[0, 0] / joint[0].sum())  # P(B | A)
#: elif question == a_given_not_b
print("answer:", joint[0, 1] / joint[:, 1].sum())  # P(A | not B)
#: end
