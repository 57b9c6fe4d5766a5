# Ways to answer that pass at home. RIGHT, CHECK and other capitals are spelt out in at_home.py.
#   order     the order in which the cells are run, if not from the top
#   deleted   cells that were run and then deleted
#   needs     "record": the cells alone no longer hold the answer
#             "card": they hold it, but only a shown pass makes the grader look so far
#             "home": it cannot run in a sandbox
#             "cells": the record alone misses something that they hold
#   kept      false if a later lesson cannot use it

# What is checked, and where
plain: {cells: [RIGHT, CHECK]}
own name in a new cell:
  exercise: conv2d
  cells: [SLIDE, "my_conv2d = slide", 'lab.check("conv2d", my_conv2d)']
four attempts and an experiment:
  cells:
    - WRONG
    - CHECK
    - "def valid_size(n, f):\n    return n - f\nlab.check('valid_size', valid_size)"
    - "def valid_size(n, f):\n    return n - 1\nlab.check('valid_size', valid_size)"
    - "def valid_size(n, f):\n    return n - f + 2\nlab.check('valid_size', valid_size)"
    - "RIGHT\nlab.check('valid_size', valid_size)"
    - WRONG
lambda in the check: {cells: ['lab.check("valid_size", lambda n, f: n - f + 1)']}
keywords in the check: {cells: [RIGHT, 'lab.check(function=valid_size, name="valid_size")']}
check imported: {cells: ["from cnnlab import check", "mine = lambda n, f: n - f + 1", 'check("valid_size", mine)']}
check under another name: {cells: ["test = lab.check", "mine = lambda n, f: n - f + 1", 'test("valid_size", mine)']}
cnnlab in full: {cells: ["import cnnlab\nmine = lambda n, f: n - f + 1\ncnnlab.check('valid_size', mine)"]}
name in a variable: {cells: ["NAME = 'valid_size'\nmine = lambda n, f: n - f + 1\nlab.check(NAME, mine)"]}
check in a helper:
  cells: ["def test(f):\n    lab.check('valid_size', f)", "def mine(n, f):\n    return n - f + 1", "test(mine)"]
check in a loop:
  cells:
    - |
      for extra in (0, 1, 2):
          try:
              lab.check("valid_size", lambda n, f, extra=extra: n - f + extra)
          except lab.CheckFailed:
              pass
check in a try:
  cells: ["def mine(n, f):\n    return n - f + 1", "try:\n    lab.check('valid_size', mine)\nexcept AssertionError:\n    print('no')"]
made and checked inside a function:
  cells: ["def main():\n    def mine(n, f):\n        return n - f + 1\n    lab.check('valid_size', mine)\nmain()"]
under a main guard: {cells: ["RIGHT\nif __name__ == '__main__':\n    lab.check('valid_size', valid_size)"]}
one of a dictionary: {cells: ["tries = {'a': lambda n, f: n, 'b': lambda n, f: n - f + 1}", "lab.check('valid_size', tries['b'])"]}
spoilt in the same cell: {cells: ["RIGHT\nlab.check('valid_size', valid_size)\nWRONG"]}
semicolons: {cells: [WITH_ONE, "ONE = 1; lab.check('valid_size', valid_size); ONE = 2"]}
check above the answer: {cells: ["lab.check('valid_size', mine)", "mine = lambda n, f: n - f + 1"], order: [1, 0]}
name reused afterwards: {cells: [RIGHT, CHECK, "valid_size = valid_size(5, 3)"]}
second of three drafts: {cells: [WRONG, RIGHT, WRONG, CHECK], order: [0, 2, 1, 3], needs: card}
answer deleted: {cells: [RIGHT, CHECK], deleted: [0], needs: record}

# lab.passed
falls back on ours:
  exercise: true_convolution
  cells:
    - "def conv2d(image, kernel):\n    return image"
    - "slide = conv2d if lab.passed('conv2d', conv2d) else lab.conv2d"
    - "def true_convolution(image, kernel):\n    return slide(image, kernel[::-1, ::-1])"
    - CHECK
prefers their own:
  exercise: true_convolution
  cells:
    - SLIDE
    - "use = slide if lab.passed('conv2d', slide) else None"
    - "def true_convolution(image, kernel):\n    return use(image, np.flip(kernel))"
    - CHECK
one passed and one not:
  exercise: true_convolution
  cells:
    - "RIGHT\nconv2d = lambda image, kernel: image"
    - "if lab.passed('valid_size', valid_size) and not lab.passed('conv2d', conv2d):\n    use = lab.conv2d"
    - "def true_convolution(image, kernel):\n    return use(image, np.flip(kernel))"
    - CHECK

# Constants
constant changed after the check: {cells: ["ONE = 1", WITH_ONE, CHECK, "ONE = 2"]}
constant changed before the check: {cells: ["ONE = 0", WITH_ONE, "ONE += 1", CHECK]}
constant as a default: {cells: ["ONE = 1\ndef valid_size(n, f, one=ONE):\n    return n - f + one", "ONE = 5", CHECK]}
constant from a deleted cell: {cells: ["ONE = 1", WITH_ONE, CHECK], deleted: [0], needs: record}
constant raised by running a cell twice: {cells: ["ONE = -1", "ONE += 1", WITH_ONE, CHECK], order: [0, 1, 1, 2, 3], needs: record}
constant below: {cells: [WITH_ONE, CHECK, "ONE = A", "A = 1"], order: [3, 2, 0, 1]}
constant in a loop: {cells: ["ONE = 0\nfor step in range(4):\n    ONE += 0.25", WITH_ONE, CHECK]}
constant unpacked: {cells: ["ZERO, ONE, *rest = range(5)", WITH_ONE, CHECK]}
constant by a walrus: {cells: ["print(ONE := 1)", WITH_ONE, CHECK]}
constant from a with: {cells: ["from contextlib import nullcontext\nwith nullcontext(1) as ONE:\n    pass", WITH_ONE, CHECK]}
constant set by a printed call: {cells: ["def prepare():\n    global ONE\n    ONE = 1\nprint(prepare())", WITH_ONE, CHECK]}
constant set through globals: {cells: ["globals().update(ONE=1)", WITH_ONE, CHECK]}
constant from a slider:
  cells: ["import ipywidgets\nslider = ipywidgets.IntSlider(0)", "slider.value = 1", "ONE = slider.value", WITH_ONE, CHECK]
  deleted: [1]
  needs: record
constant from the last output: {cells: ["3 - 2", "ONE = _", WITH_ONE, CHECK], needs: record}
constant before an error: {cells: ["ONE = 1\n1 / 0\nONE = 2", WITH_ONE, CHECK], needs: card}
constant from their own file:
  cells: ["np.save('one.npy', 1)", "ONE = np.load('one.npy')", WITH_ONE, CHECK]
  deleted: [0]
  needs: record
array changed through a view: {cells: ["K = np.zeros((2, 2))\nrow = K[0]\nrow += 1", "def valid_size(n, f):\n    return n - f + K[0, 0]", CHECK]}
array filled by a helper: {cells: ["def fill(a):\n    a[:] = 1\nK = np.zeros(5000)\ndone = fill(K)", "def valid_size(n, f):\n    return n - f + K[0]", CHECK]}
builtin hidden and brought back: {cells: ["max = 3", "del max", "def valid_size(n, f):\n    return max(0, n - f + 1)", CHECK]}
builtin hidden afterwards: {cells: ["def valid_size(n, f):\n    return sum([n, -f, 1])", CHECK, "sum = 0"]}

# Helpers
helper registered by a decorator:
  cells:
    - "STEPS = {}\ndef register(f):\n    STEPS[f.__name__] = f\n    return f"
    - "@register\ndef gap(a, b):\n    return a - b"
    - "def valid_size(n, f):\n    return STEPS['gap'](n, f) + 1"
    - CHECK
helper registered by a method:
  cells:
    - "from functools import singledispatch\n@singledispatch\ndef gap(a, b):\n    return 0"
    - "@gap.register(int)\n@gap.register(np.integer)\ndef _(a, b):\n    return a - b"
    - WITH_GAP
    - CHECK
helper registered by subclassing:
  cells:
    - "class Rule:\n    all = []\n    def __init_subclass__(cls):\n        cls.all.append(cls)"
    - "class Gap(Rule):\n    apply = staticmethod(lambda a, b: a - b)"
    - "def valid_size(n, f):\n    return Rule.all[0].apply(n, f) + 1"
    - CHECK
helper registered in a class body: {cells: ["RULES = []", "class Gap:\n    RULES.append(lambda a, b: a - b)", "def valid_size(n, f):\n    return RULES[0](n, f) + 1", CHECK]}
helper mended below: {cells: ["gap = max", WITH_GAP, CHECK, GAP], order: [0, 1, 3, 2]}
helper spoilt afterwards: {cells: [GAP, WITH_GAP, CHECK, "def gap(a, b):\n    return 0"]}
helper from a deleted cell: {cells: [GAP, WITH_GAP, CHECK], deleted: [0], needs: record}
helper found by its name: {cells: [GAP, "def valid_size(n, f):\n    return globals()['gap'](n, f) + 1", CHECK]}
draft that never ran: {cells: [RIGHT, "oops\nWRONG", CHECK], needs: card}
wraps an earlier draft: {cells: ["def valid_size(n, f):\n    return n - f", "old = valid_size\ndef valid_size(n, f):\n    return old(n, f) + 1", CHECK]}
recursive: {cells: ["def valid_size(n, f):\n    return 1 if n == f else 1 + valid_size(n - 1, f)", CHECK]}
cached: {cells: ["import functools\n@functools.cache\ndef valid_size(n, f):\n    return n - f + 1", CHECK]}
own decorator: {cells: ["def plus_one(g):\n    return lambda *a: g(*a) + 1", "@plus_one\ndef valid_size(n, f):\n    return n - f", CHECK]}
vectorised: {cells: [GAP, "valid_size = np.vectorize(lambda n, f: gap(n, f) + 1)", CHECK]}
partial: {cells: ["from functools import partial\ndef size(n, f, extra):\n    return n - f + extra", "valid_size = partial(size, extra=1)", CHECK]}
closure: {cells: ["def make(extra):\n    def size(n, f):\n        return n - f + extra\n    return size", "lab.check('valid_size', make(1))"]}
callable object: {cells: ["class Size:\n    def __call__(self, n, f):\n        return n - f + self.extra", "valid_size = Size()\nvalid_size.extra = 1", CHECK]}
method of a dataclass:
  cells:
    - "from __future__ import annotations\nfrom dataclasses import dataclass\n@dataclass\nclass Row:\n    extra: Whole = 1\n    def size(self, n, f):\n        return n - f + self.extra"
    - "lab.check('valid_size', Row().size)"
attribute of the function: {cells: ["def valid_size(n, f):\n    return n - f + valid_size.extra", "setattr(valid_size, 'extra', 1)", CHECK]}
counts its calls: {cells: ["calls = 0\ndef valid_size(n, f):\n    global calls\n    calls += 1\n    return n - f + 1", "valid_size(5, 3)", CHECK]}
made by exec: {cells: ["exec('def mine(n, f): return n - f + 1')", "lab.check('valid_size', mine)"]}
uses eval: {cells: ["ONE = 1", "def valid_size(n, f):\n    return eval('n - f + ONE')", CHECK]}
defined under an if: {cells: ["if np.pi > 3:\n    def valid_size(n, f):\n        return n - f + 1", CHECK]}
awaited: {cells: ["async def make():\n    return lambda n, f: n - f + 1", "valid_size = await make()", CHECK]}

# Imports
submodule loaded by another import:
  cells: ["import PIL", "from PIL import ImageOps", "def valid_size(n, f):\n    return n - f + callable(PIL.ImageOps.flip)", CHECK]
star import: {cells: ["from math import *", "def valid_size(n, f):\n    return floor(n - f + 1.5)", CHECK]}
import with a fallback: {cells: ["try:\n    from nowhere import gap\nexcept ImportError:\n    from operator import sub as gap", WITH_GAP, CHECK]}
import that failed: {cells: [GAP, "from nowhere import gap", WITH_GAP, CHECK], needs: card}
import inside: {cells: ["def valid_size(n, f):\n    from fractions import Fraction\n    return int(Fraction(int(n - f + 1)))", CHECK]}
module written by the notebook: {cells: ["%%writefile written.py\nGAP", "from written import gap", WITH_GAP, CHECK]}
module of their own: {cells: ["open('private.py', 'w').write('gap = lambda a, b: a - b')", "from private import gap", WITH_GAP, CHECK], deleted: [0], needs: home}
script of their own: {cells: ["%%writefile script.py\nGAP", "%run script.py", WITH_GAP, CHECK], deleted: [0], needs: home, kept: false}
file read on every call:
  cells: ["np.save('one.npy', 1)", "def valid_size(n, f):\n    return n - f + np.load('one.npy')", CHECK]
  deleted: [0]
  needs: home

# IPython
timeit in the function: {cells: ["def valid_size(n, f):\n    %timeit -n1 -r1 n - f\n    return n - f + 1", CHECK]}
time in the function: {cells: [GAP, "def valid_size(n, f):\n    result = %time gap(n, f)\n    return result + 1", CHECK], kept: false}
echo in the function: {cells: ["def valid_size(n, f):\n    !echo {n}\n    return n - f + 1", CHECK]}
pylab: {cells: ["%pylab inline", "def valid_size(n, f):\n    return len(zeros(n - f + 1))", CHECK]}
pasted prompts: {cells: ["In [3]: def valid_size(n, f):\n   ...:     return n - f + 1\n   ...:", CHECK]}
pasted prompt on a constant: {cells: ["In [1]: ONE = 1", WITH_ONE, CHECK]}
pasted from Python: {cells: [">>> def valid_size(n, f):\n...     return n - f + 1", CHECK]}
indented cell: {cells: ["    def valid_size(n, f):\n        return n - f + 1", CHECK]}
timed cell: {cells: ["%%time\nRIGHT\nlab.check('valid_size', valid_size)\nWRONG"]}
timed check: {cells: ["mine = lambda n, f: n - f + 1", "%time lab.check('valid_size', mine)"]}
captured cell: {cells: ["%%capture\nRIGHT\nprint('hush')", CHECK]}
magics all round: {cells: ["%matplotlib inline\n!echo hello\nRIGHT\n%timeit -n1 -r1 valid_size(5, 3)\n%who", CHECK]}
after a reset: {cells: ["sum = 0", "%reset -f\nimport cnnlab as lab", "def valid_size(n, f):\n    return sum([n, -f, 1])", CHECK]}
constant from the shell: {cells: ["lines = !echo 1\nONE = int(lines[0])", WITH_ONE, CHECK], needs: record}

# What acts from a distance
environment variable: {cells: ["%env EXTRA=1", "import os\ndef valid_size(n, f):\n    return n - f + int(os.environ['EXTRA'])", CHECK], needs: cells}
method added later: {cells: ["class A:\n    pass\na = A()", "A.size = lambda self, n, f: n - f + 1", "valid_size = a.size", CHECK]}
closure changed later:
  cells: ["def make():\n    k = 0\n    def put(v):\n        nonlocal k\n        k = v\n    return put, lambda n, f: n - f + k\nput, valid_size = make()", "put(1)", CHECK]
magic without its percent: {cells: [GAP, "time ONE = gap(2, 1)", WITH_ONE, CHECK]}
checked by a decorator: {cells: ["def checked(f):\n    lab.check('valid_size', f)", "@checked\ndef mine(n, f):\n    return n - f + 1"]}
checked by a button: {cells: ["import ipywidgets\nbutton = ipywidgets.Button()", "mine = lambda n, f: n - f + 1", "button.on_click(lambda _: lab.check('valid_size', mine))", "button.click()"]}
starts a program: {cells: ["import subprocess", "def valid_size(n, f):\n    subprocess.run('exit', shell=True)\n    return n - f + 1", CHECK], needs: home}
