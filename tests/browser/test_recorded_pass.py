from cnnlab.exercises.passes import MIME_TYPE
from tests.classroom.at_home import PIECES, SET_UP


def test_a_pass_is_saved_with_its_code_and_shows_only_its_card(jupyter):
    notebook = jupyter.new_notebook(SET_UP, PIECES["RIGHT"], "lab.check('valid_size', valid_size)")
    notebook.run_all()
    assert notebook.output(2).inner_text().strip().lstrip("✓ ") == "valid_size: correct."
    (output,) = notebook.save().cells[2].outputs
    assert output.data[MIME_TYPE]["code"] == PIECES["RIGHT"]
    assert notebook.errors == []
