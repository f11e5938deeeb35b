"""The import preview: roles, filters, thresholds, questions, and reopening."""

import re
import subprocess

from playwright.sync_api import expect
from pytest import approx
from scipy import stats

from .driver import create_link
from .test_access import find_violations

FREQUENCIES = b"""Ward,Shift,Recovered,Freq
east,day,No,4
west,day,No,9
east,night,No,0
west,night,No,11
east,day,Yes,30
west,day,Yes,25
east,night,Yes,17
west,night,Yes,2
"""
CASES = b"id,year,hours,cycles\nA1,first,5.5,no\nA2,first,8,no\nA3,second,7.5,yes\nA4,first,9,yes\n"


def select_option(site, label, option):
    site.page.get_by_label(label, exact=True).select_option(label=option)


def expect_counts(site, *counts):
    expect(site.page.locator("dialog [data-stat=count]")).to_have_text(list(map(str, counts)))


def test_roles_and_filters_can_be_changed_again_after_a_reload(site):
    site.navigate("analyse?data=WLW").upload_file(FREQUENCIES, "wards.csv")
    expect(site.get_button("Yes, use these")).to_be_disabled()
    select_option(site, "Role of Recovered", "Outcome")
    expect_counts(site, 74, 24)
    select_option(site, "Filter rows by", "Ward")
    site.check("east")
    expect_counts(site, 47, 4)
    site.get_field("Count row 2").uncheck()
    expect_counts(site, 47, 0)
    assert find_violations(site) == []
    site.click_buttons("Yes, use these")
    assert site.get_stat("mean") == approx(48 / 49)

    site.navigate("globe").reload().navigate("analyse").click_buttons("Reopen wards.csv")
    expect_counts(site, 47, 0)
    select_option(site, "Role of Freq", "Not used")
    expect_counts(site, 2, 1)


def test_a_threshold_among_filtered_rows_keeps_the_other_settings(site):
    site.navigate(create_link("analyse", analyse={"threshold": 0.25})).upload_file(CASES)
    select_option(site, "Role of hours", "Outcome")
    site.check("Above or below a threshold").fill("A success is above", "7")
    expect_counts(site, 3, 1)
    select_option(site, "Filter rows by", "year")
    site.check("first")
    expect_counts(site, 2, 1)
    site.click_buttons("Yes, use these")
    # Beta(3, 2) has the cdf 4p^3 - 3p^4.
    assert site.get_stat("above") == approx(1 - 4 * 0.25**3 + 3 * 0.25**4)


def test_a_filter_on_merged_cells_asks_whether_blanks_repeat_the_label(site):
    table = b"site,seen,n\nwood,yes,12\n,no,3\nlake,yes,5\n,no,9\n"
    site.navigate(create_link("analyse")).upload_file(table)
    select_option(site, "Role of seen", "Outcome")
    expect_counts(site, 17, 12)
    select_option(site, "Filter rows by", "site")
    site.check("lake").click_buttons("blanks repeat the label")
    expect_counts(site, 5, 9)
    site.click_buttons("Yes, use these")
    assert site.get_stat("mean") == approx(6 / 16)


def test_a_second_filter_on_merged_cells_asks_again(site):
    rows = "wood,dawn,yes,1\n,,no,2\n,dusk,yes,3\n,,no,4\n"
    rows += "lake,dawn,yes,5\n,,no,6\n,dusk,yes,7\n,,no,8"
    site.navigate(create_link("analyse")).upload_file(f"site,shift,seen,n\n{rows}".encode())
    select_option(site, "Role of seen", "Outcome")
    select_option(site, "Filter rows by", "site")
    site.check("lake").click_buttons("blanks repeat the label")
    expect_counts(site, 12, 14)
    select_option(site, "Filter rows by", "shift")
    site.check("dusk").click_buttons("blanks repeat the label")
    expect_counts(site, 7, 8)


def test_a_choice_cannot_discard_a_change_that_is_still_being_read(site):
    site.navigate(create_link("analyse")).upload_file(FREQUENCIES)
    expect(site.page.locator(".import-choices button").first).to_be_enabled()
    # Rendering is a microtask, and the worker's reply cannot arrive before it.
    assert site.get_field("Count row 2").evaluate("""async (checkbox) => {
        checkbox.click();
        await Promise.resolve();
        return document.querySelector(".import-choices button").ariaDisabled === "true";
    }""")


def test_the_globe_asks_about_running_totals(site):
    site.navigate("globe?data=").click_buttons("Edit")
    site.upload_file(b"tosses,water\n5,4\n10,7\n30,22\n")
    site.click_buttons("the last row only")
    expect(site.page.locator("dialog [role=status]")).to_contain_text("22")
    site.click_buttons("Yes, use these")
    assert site.get_stat("mean") == approx(23 / 32)


def count_report_pages(site, program):
    info = subprocess.check_output([program("pdfinfo"), "-"], input=site.page.pdf(format="A4"))
    return int(re.search(rb"Pages:\s+(\d+)", info)[1])


def test_small_counts_are_not_taken_for_die_rolls(site, program):
    site.navigate(create_link("analyse")).fill("Type or paste your data", "3 1 6 2 4 2")
    site.click_buttons("Read it")
    expect(site.get_button("Yes, use these")).to_be_disabled()
    site.check("Counts of events").click_buttons("Yes, use these")
    assert site.get_stat("mean") == approx(18.5 / 6)
    assert "one steady rate" in site.text
    site.check("Normal").wait_until_idle()
    assert site.get_stat("mean") == approx(3)
    assert count_report_pages(site, program) <= 2


def test_measurements_with_decimal_commas_in_two_groups(site, program):
    rows = "feed;mass\n" + "oats;7,1\nbran;6,0\noats;8,9\nbran;6,5\noats;8,6\nbran;7,9\n" * 2
    site.navigate(create_link("analyse")).upload_file(rows.encode())
    select_option(site, "Role of mass", "Outcome")
    site.check("Measurements")
    expect(site.page.locator("dialog [data-stat=size]")).to_have_text(["12"])
    select_option(site, "Role of feed", "Group")
    expect(site.page.locator("dialog [data-stat=size]")).to_have_text(["6", "6"])
    site.click_buttons("Yes, use these")
    assert site.get_stat("mean") == approx(8.2 - 6.8)
    site.check("Normal, known sigma").fill("Known sigma", "2").wait_until_idle()
    assert site.get_stat("greater") == approx(stats.norm(1.4, (8 / 6) ** 0.5).sf(0))
    assert find_violations(site) == []
    assert count_report_pages(site, program) <= 2


def test_a_comma_that_could_end_a_label_gets_a_question(site):
    site.navigate(create_link("analyse")).upload_file(b"Jan 2026,5\nFeb 2026,7\nMar 2026,12\n")
    select_option(site, "Role of Column 2", "Outcome")
    site.check("Measurements").click_buttons("commas between columns")
    expect(site.page.locator("dialog [data-stat=size]")).to_have_text(["3"])
    site.click_buttons("Yes, use these")
    assert site.get_stat("mean") == approx(8)


def test_the_report_on_several_categories_fits_two_pages(site, program):
    site.navigate(create_link("analyse", analyse={"dataset": "6 1 6 2 3 6", "miss": 0.1}))
    assert count_report_pages(site, program) <= 2
