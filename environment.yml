# From the top of a clone: conda env create -f environment.yml (or mamba, or micromamba).
name: cnnlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget
  - chardet
  - click
  - cloudpickle
  - filelock
  - ipykernel
  - ipywidgets
  - jinja2
  - jupyter_server
  - jupyterlab
  - jupytext
  - lazy-loader
  - matplotlib-base
  - nbformat
  - nbgrader
  - numpy
  - pillow
  - pillow-heif
  - pydantic
  - pyyaml
  - scipy
  - threadpoolctl
  - tqdm
  - pip
  # This also holds the packages above to the versions in pyproject.toml.
  - pip:
      - .
