"""The sentence that a student sees for each error code."""

from smallworlds import SmallWorldsError

# A template may use any parameter of the error.
MESSAGES = {
    "success_index": "That value is not in these data. Choose which value counts as a success.",
    "missing_export": "That figure or table is no longer on the page, so it cannot be saved.",
    "no_script": "This lesson has no code to show.",
    "zero_evidence": (
        "The prior rules out these data: they are impossible under everything that it allows. "
        "Prior x likelihood is 0 everywhere, so there is no posterior."
    ),
    "both_zero_evidence": "Both priors rule out these data, so neither can be favoured.",
    "empty_two_way_table": "The table is empty. Type a number above 0 in at least one cell.",
    "group_successes_exceed_trials": "“{name}” cannot have {successes:,} successes out of "
    "{trials:,}. Change one of those numbers.",
    "zero_prior": "The prior weights are all 0, so there is no posterior.",
    "grid_misses_prior": "The prior is 0 at all {size:,} points of the grid. Use more points.",
    "mode_flat": "The mode is not unique: the density is flat, so every value ties.",
    "mode_both_ends": "The mode is not unique: the density is highest at both ends.",
    "mode_tied": "The mode is not unique: several values share the highest density.",
    "mode_tied_points": "The mode is not unique: {count:,} values are equally probable.",
    "hdi_flat": (
        "The HDI is not unique: the density is flat, so every interval of the same "
        "width holds the same probability."
    ),
    "hdi_plateau": (
        "The HDI is not unique: the density is flat where the interval would end, "
        "so many intervals are equally short. An equal-tailed interval still works."
    ),
    "hdi_uniform": "The HDI is not unique: every possible value is equally probable.",
    "quadratic_no_mode": (
        "The quadratic approximation needs one highest peak, and this posterior is flat on "
        "top or has several."
    ),
    "quadratic_boundary": (
        "The peak is on the edge, at p = {mode:g}. The quadratic approximation needs a peak "
        "that falls away on both sides."
    ),
    "quadratic_corner": "The peak, at p = {mode:g}, is a corner or flat, so no parabola fits.",
    "range_order": "The low end of a range ({low:g}) is above its high end ({high:g}).",
    "quantile_order": "Of two quantiles, the higher probability must have the higher value.",
    "quantiles_unreachable": "No Beta within reach has those two quantiles. Try less extreme ones.",
    "beta_concentration": "To have a peak, a Beta needs a concentration above 2.",
    "prior_shape_range": "That would be Beta({a:g}, {b:g}), but a and b must each be from "
    "{minimum:g} to {maximum:,.0f}. Try less extreme numbers.",
    "beta_std": "A Beta with mean {mean:g} needs a standard deviation below {maximum:.3g}.",
    "prediction_too_large": "{trials:,} trials are too many to predict exactly. Predict fewer.",
    "one_sided_prior": "The prior must allow values on both sides of {threshold:g}.",
    "too_few_distinct_values": "It takes at least two different values to estimate the spread.",
    "too_many_distinct_counts": "That is over {maximum:,} different counts and exposures. The "
    "lesson “Your own data” can take it.",
    "blank_option": "Fill in every option, or remove the empty ones.",
    "blank_question": "Write the question.",
    "draft_from_summaries": "This page keeps only summaries of numeric data. On Assign, add a "
    "calculation with counts or measurements.",
    "draft_out_of_range": "These data are too many, or too large, for a problem.",
    "draft_unknown_trials": "A calculation cannot have an unknown number of tosses. Set this as a "
    "written problem.",
    "draft_without_data": "Choose some data first.",
    "duplicate_ids": "This assignment is damaged: it has one problem twice.",
    "hand_in_archive": "This archive is damaged, has a password, or is nested too deeply.",
    "hand_in_damaged": "This hand-in is damaged. Ask the student to save it again.",
    "hand_in_document": "A printout or picture cannot be marked. Ask for the file from “Save the "
    "hand-in”.",
    "hand_in_is_assignment": "This is an assignment, not a hand-in.",
    "hand_in_missing": "There is no hand-in here.",
    "hand_in_newer": "This hand-in is from a newer Small Worlds. Reload, and add it again.",
    "hand_in_too_large": "This is too large to be a hand-in.",
    "hand_in_truncated": "This line is cut short or damaged. A whole line ends in :END.",
    "hdi_in_pieces": "This HDI is in {piece_count} pieces. Ask for an equal-tailed interval.",
    "hypothesis_index": "Choose the hypothesis to ask about.",
    "infinite_key": "With these data, that quantity is not finite. Ask for another.",
    "no_copy": "Your copy of their assignment is not on this device: open its link or file.",
    "no_correct_option": "Select the right option.",
    "no_exposure": "Counting events needs an exposure above zero.",
    "no_name": "Type your name first, so that your teacher knows whose work this is.",
    "no_names": "Type the students’ names, one on each line.",
    "not_a_grid_point": "{value:g} is not one of the grid’s points.",
    "quantity_kind": "This model has no such quantity. Choose what to ask for.",
    "too_many_worksheets": "Print at most {maximum} worksheets at a time.",
    "unknown_problem": "This assignment has a problem from a newer Small Worlds. Reload to update.",
    "upload_too_large": "That is over {file_count:,} hand-ins or {megabytes} MB once unzipped. Add "
    "fewer at a time.",
    "zero_drawn_prior": "Your drawn prior is zero everywhere. Draw some belief first.",
}


def describe_error(error: SmallWorldsError) -> str:
    template = MESSAGES.get(error.code)
    return template.format_map(error.parameters) if template else str(error)
