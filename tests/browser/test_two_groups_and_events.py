"""The lessons on conditional probability and on two groups."""

from pytest import approx

from tests.browser.driver import create_link


def get_highlighted_counts(site, view, role):
    texts = site.page.locator(f"{view} [data-role={role}] b").all_text_contents()
    return [text.split()[0] for text in texts]


def test_a_question_highlights_the_tree_and_the_table(site):
    site.navigate(create_link("conditional", conditional={}))
    assert site.get_stat("answer") == approx(0.019435, abs=1e-6)
    assert get_highlighted_counts(site, ".frequency-tree", "denominator") == ["4,995"]
    assert get_highlighted_counts(site, ".two-way-table", "denominator") == ["4,995", "5,094"]
    checksum = site.get_canvas_checksum()
    site.check("P(positive | ill)")
    assert site.get_stat("answer") == approx(0.99)
    assert get_highlighted_counts(site, ".frequency-tree", "denominator") == ["100", "1"]
    assert site.get_canvas_checksum() != checksum


def test_rates_and_table_describe_the_same_problem(site):
    site.navigate(create_link("conditional", conditional={})).click_buttons("The taxi witness")
    site.expand_section("Change the numbers").check("A table")
    assert site.get_stat("answer") == approx(12 / 29)
    site.fill("green and says blue", 12).check("Three rates")
    assert site.get_stat("answer") == approx(1 / 2)
    assert site.click_buttons("Undo", "Undo").get_stat("answer") == approx(12 / 29)


def test_two_groups_from_a_link(site):
    site.navigate("compare?data=6/8,2/7")
    assert site.observations == 15
    assert not site.get_button("Reveal the truth").count()
    site.expand_section("Priors").fill("Prior a, typed", 2).fill("Prior b, typed", 2)
    assert site.get_stat("greater") == approx(0.936533, abs=1e-6)
    assert site.get_stat("difference") == approx(0.303030, abs=1e-6)
    assert "cannot have 9 successes out of 8" in site.fill("First group, successes", 9).text
    assert site.click_buttons("Undo").get_stat("greater") == approx(0.936533, abs=1e-6)


def test_tosses_approach_the_hidden_difference(site):
    site.navigate(create_link("compare", compare={"seed": 0.25, "mystery": 0.321}))
    site.click_buttons("Toss both 1,000", "Toss Blue", "Reveal the truth")
    assert site.observations == 2001
    assert site.get_stat("difference") == approx(site.get_stat("truth"), abs=0.07)
    assert site.click_buttons("New globes").observations == 0
    assert site.click_buttons("Undo", "Undo").observations == 2000


def test_a_table_is_split_by_a_column(site):
    rows = ["a,yes"] * 3 + ["a,no", "b,yes", "b,no", "c,no", "c,no"]
    site.navigate("compare?data=0/0,0/0").upload_file("\n".join(["group,outcome", *rows]).encode())
    site.get_field("Role of outcome").select_option(label="Outcome")
    site.wait_until_idle().get_field("Role of group").select_option(label="Group")
    site.wait_until_idle().click_buttons("Yes, use these")
    assert site.get_stats("means") == approx([4 / 6, 2 / 4])
    site.get_field("Second group").select_option(label="c")
    assert site.wait_until_idle().get_stats("means") == approx([4 / 6, 1 / 4])
