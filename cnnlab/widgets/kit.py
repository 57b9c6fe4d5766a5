"""Everything that a widget in the gallery is built from. See docs/writing-widgets.md."""

from cnnlab.plots.palette import number

from .arithmetic import a_square, as_written, equals, factor, products, sum_of_products, terms
from .charts import Bars, Chart, Line
from .controls import button, choice, notches, slider, stepper, toggle
from .explorer import Explorer
from .grids import Grid, Mark, Sheet
from .pad import DigitPad, PicturePad
from .scene import Cell, Colour, Pointer, Scene, Symbol, Text
from .upload import Upload

__all__ = [
    "Bars", "Cell", "Chart", "Colour", "DigitPad", "Explorer", "Grid", "Line", "Mark", "PicturePad",
    "Pointer", "Scene", "Sheet", "Symbol", "Text", "Upload", "a_square", "as_written", "button",
    "choice", "equals", "factor", "notches", "number", "products", "slider", "stepper",
    "sum_of_products", "terms", "toggle",
]  # fmt: skip
