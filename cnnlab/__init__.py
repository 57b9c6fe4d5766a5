"""A course on convolutional neural networks. Lessons begin with `import cnnlab as lab`."""

import lazy_loader

from .pages import in_notebook as _in_notebook

# The public names are listed in __init__.pyi, and each loads on first use.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

if _in_notebook():
    from IPython import get_ipython as _get_ipython

    from . import errors, notices

    errors.install(_get_ipython())
    notices.install(_get_ipython())
