"""A network: layers in a row, each feeding the next."""

import math
from collections.abc import Iterable, Sequence
from os import PathLike

import numpy as np
from numpy.typing import ArrayLike

from ..ops.arguments import Array, check_size, whole_number
from . import _reading, _trouble, backprop, losses, storage, training
from ._fast import Runner, sharing_cores
from ._inputs import as_examples, as_labels, to_floats
from .layers import Conv2D, Dense, Layer, Pool, Shape, Sigmoid, WeightedLayer
from .summary import Summary, SummaryRow

DIGIT_SHAPE = (28, 28, 1)


class Sequential:
    """The last layer gives one score for each class, or a single score for yes-or-no.

    The weights are made when the model first sees images (or `input_shape`, or `build`). The same
    `seed` gives the same starting weights, shuffles and augmentation.

    `fit` sets `preparation`, "ink" or "photo", which is how `classify` treats a new picture.
    """

    def __init__(
        self,
        layers: Iterable[Layer],
        *,
        seed: int | None = None,
        input_shape: Sequence[int] | None = None,
        classes: Iterable[object] | None = None,
    ) -> None:
        if not isinstance(layers, Iterable):
            raise TypeError(f"The layers go in a list, as in nn.Sequential([{layers!r:.60}]).")
        self.layers = list(layers)
        for index, layer in enumerate(self.layers):
            if not isinstance(layer, Layer):
                advice = "Did you leave out the brackets? Write nn.ReLU(), not nn.ReLU."
                if isinstance(layer, list | tuple):
                    advice = "Join lists of layers with +, so that there is one flat list."
                raise TypeError(
                    f"Layer {index + 1} is {layer!r:.60}, which is not a layer. {advice}"
                )
            if isinstance(layer, WeightedLayer) and layer in self.layers[:index]:
                raise ValueError(
                    f"{self._name(index)} is the very same object as an earlier layer, but each "
                    "needs its own weights. Write it out again."
                )
        if not self.layers:
            raise ValueError("A model needs layers. Try [nn.Flatten(), nn.Dense(10)].")
        self.rng = np.random.default_rng(None if seed is None else whole_number(seed, "seed", 0))
        self.input_shape: Shape | None = None
        self.history = training.History()
        if input_shape is not None:
            self.build(input_shape)
        self.preparation: str | None = None
        self.classes = classes

    fit = training.fit
    prepare = _reading.prepare
    classify = _reading.classify

    @property
    def classes(self) -> list[str] | None:
        """The name of each label, if known. `fit` takes them from the labels of `load_folder`."""
        return self._classes

    @classes.setter
    def classes(self, names: Iterable[object] | None) -> None:
        last = self.layers[-1]
        count = max(2, last.units) if isinstance(last, Dense) else None
        self._classes = None if names is None else _reading.checked_names(names, count)

    def predict(self, images: ArrayLike) -> Array:
        """Probabilities, (N, classes). uint8 pixels are scaled to 0..1; one image counts as N=1."""
        return losses.probabilities(self.scores(images))

    def scores(self, images: ArrayLike) -> Array:
        """What `predict` has just before softmax or sigmoid turns it into probabilities."""
        examples = self.examples(images)
        _trouble.mention_if_unfinished(self.history)
        return self.runner().scores(examples)

    def evaluate(self, images: ArrayLike, labels: ArrayLike) -> training.Evaluation:
        """The mean loss, and the fraction of images that are given the right label."""
        scores = self.scores(images)
        labels = as_labels(labels, *scores.shape)
        loss, _ = losses.cross_entropy(scores, labels)
        return training.Evaluation(loss, float(np.mean(losses.best_guesses(scores) == labels)))

    def accuracy(self, images: ArrayLike, labels: ArrayLike) -> float:
        return self.evaluate(images, labels).accuracy

    def activations(self, images: ArrayLike) -> list[Array]:
        """Every layer's output: item i belongs to `layers[i]`, with the images as first axis."""
        examples = self.examples(images)
        check_size((len(examples), sum(map(math.prod, self.built_shapes()))), "activations")
        _trouble.mention_if_unfinished(self.history)
        with sharing_cores():
            values = backprop.forward(self.layers, to_floats(examples))
        return [np.ascontiguousarray(output) for output in values[1:]]

    def parameters(self) -> list[Array]:
        """Every array that training changes: each layer's weights, then its bias."""
        return [array for layer in self.layers for array in layer.parameters()]

    def summary(self, input_shape: Sequence[int] | None = None) -> Summary:
        """A table of shapes and parameter counts. A model that has seen no images assumes MNIST."""
        shapes = self.shapes(input_shape)
        rows = [
            SummaryRow(repr(layer), after, sum(map(math.prod, layer.parameter_shapes(before))))
            for layer, before, after in zip(self.layers, shapes, shapes[1:], strict=False)
        ]
        return Summary(shapes[0], rows)

    def shapes(self, input_shape: Sequence[int] | None = None) -> list[Shape]:
        """The shape of one example as it goes in, and then after each layer."""
        given = (self.input_shape or DIGIT_SHAPE) if input_shape is None else input_shape
        shape = tuple(whole_number(side, "Each side of input_shape") for side in np.ravel(given))
        shapes = [(*shape, 1) if len(shape) == 2 else shape]
        for index, layer in enumerate(self.layers):
            try:
                shapes.append(layer.output_shape(shapes[-1]))
            except ValueError as problem:
                raise ValueError(
                    f"{self._name(index)} cannot take its input, of shape {shapes[-1]}. {problem}"
                ) from None
        return shapes

    def build(self, input_shape: Sequence[int]) -> "Sequential":
        """Make random weights for images of this shape, in each layer that has none yet."""
        shapes = self.shapes(input_shape)
        self._check_weights(shapes)
        for layer, shape in zip(self.layers, shapes, strict=False):
            check_size(layer.output_shape(shape), "output for one image")
            if isinstance(layer, WeightedLayer) and not hasattr(layer, "weights"):
                layer.initialise(shape, self.rng)
        self.input_shape = shapes[0]
        return self

    def save(self, path: str | PathLike[str]) -> None:
        """Write the whole model to one file, such as "digits.npz", for `nn.load`."""
        shape = self.built_shapes()[0]
        _trouble.mention_if_unfinished(self.history)
        storage.write(path, storage.Saved(shape, self.layers, self.classes, self.preparation))

    def __repr__(self) -> str:
        return f"Sequential({self.layers})"

    # The rest serves fit and the methods above.

    def examples(self, images: ArrayLike) -> Array:
        """The images as a checked batch. The first ones that the model sees decide its shape."""
        examples = as_examples(images, self.input_shape, isinstance(self.layers[0], Conv2D | Pool))
        if self.input_shape is None:
            self.build(examples.shape[1:])
        elif examples.shape[1:] != self.input_shape:
            raise ValueError(
                f"{self._name(0)} was built for inputs of shape {self.input_shape}, but got "
                f"an array of shape {np.shape(images)}. For one picture of any size, use "
                "model.classify(picture). To train on images of another size, make a new model."
            )
        return examples

    def built_shapes(self) -> list[Shape]:
        if self.input_shape is None:
            raise ValueError("This model has no weights yet. Call model.fit(...) first.")
        shapes = self.shapes()
        self._check_weights(shapes)
        return shapes

    def runner(self) -> Runner:
        shapes, layers = self.built_shapes(), self.layers
        if len(shapes[-1]) != 1:
            raise ValueError(
                f"{self._name(len(layers) - 1)} gives shape {shapes[-1]}, but a model must end "
                "with one score for each class. Add nn.Flatten() and nn.Dense(10)."
            )
        if isinstance(layers[-1], Sigmoid):
            if shapes[-1] != (1,):
                raise ValueError(
                    f"{self._name(len(layers) - 1)} would squash the scores just before softmax "
                    "turns them into probabilities. Remove it, and end with the Dense layer."
                )
            layers, shapes = layers[:-1], shapes[:-1]  # predict and the loss apply it themselves
        return Runner(layers, shapes)

    def _check_weights(self, shapes: list[Shape]) -> None:
        for index, (layer, shape) in enumerate(zip(self.layers, shapes, strict=False)):
            if hasattr(layer, "weights"):
                needed = layer.parameter_shapes(shape)
                found = [array.shape for array in layer.parameters()]
                if found != needed:
                    raise ValueError(
                        f"{self._name(index)} needs weights {needed[0]} and bias {needed[1]} for "
                        f"its input of shape {shape}, but it has {found[0]} and {found[1]}."
                    )

    def _name(self, index: int) -> str:
        return f"Layer {index + 1}, {self.layers[index]!r},"
