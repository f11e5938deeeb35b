#: if is_conjugate
# The HDI is the shortest interval that holds the mass.
width <- function(tail) diff(qbeta(c(tail, tail + {{mass}}), a, b))
tail <- if (min(a, b) > 1) optimize(width, c(0, 1 - {{mass}}), tol = 1e-10)$minimum else (a > b) * (1 - {{mass}})
interval <- qbeta(c(tail, tail + {{mass}}), a, b)
#: else
# The HDI takes the densest cells until it holds the mass. It can have several pieces.
ranked <- order(posterior$mass / diff(posterior$edges), decreasing = TRUE)
inside <- seq_along(ranked) %in% ranked[1:(sum(cumsum(posterior$mass[ranked]) < {{mass}}) + 1)]
interval <- posterior$edges[diff(c(FALSE, inside, FALSE)) != 0]
#: end
