"""Advice that leads past the line that shows a fault, to the line that causes it."""

from .test_verdicts import SHEET, checked, first_fault


def test_a_wrong_winner_names_the_condition_that_chose_them():
    fault = first_fault(checked(SHEET.replace("if total1 >= 21:", "if total1 > 21:")))
    assert (fault.kind, fault.line) == ("winner", 69) and "condition on line 66" in fault.advice


def test_an_empty_answer_that_passes_for_a_letter_is_explained():
    source = SHEET.replace('answer != "P" and answer != "R"', 'answer not in "PR"')
    assert '"" in "PR" is True' in first_fault(checked(source)).advice
