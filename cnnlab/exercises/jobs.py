"""Which job a layer or another library's function does, by the names that exercises refuse."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

OTHER_LIBRARIES = frozenset(
    {"torch", "torchvision", "keras", "tensorflow", "jax", "flax", "cv2", "skimage", "sklearn"}
)
_SLIDING = ("conv2d", "conv2d(stride)", "conv2d(padding)")
_CONVOLUTION = (*_SLIDING, "conv2d(kernel:3d)", "conv2d(kernel:4d)")
_POOLING = ("pool2d", "pool2d(image:3d)")
_GRADIENTS = ("slope", "relu_backward", "dense_backward", "max_pool_backward", "conv2d_backward")

# cnnlab's functions, other than those with the job's own name.
OF_OURS = {
    "convolve": _CONVOLUTION,
    "convolve_plainly": _CONVOLUTION,
    "pool": _POOLING,
    "add_border": ("pad",),
    "step": ("sgd_step",),
    "predict": ("softmax", "sigmoid"),
    "probabilities": ("softmax", "sigmoid"),
    "evaluate": ("accuracy", "cross_entropy"),
    "loss_and_gradients": _GRADIENTS,
    "image_gradient": ("conv2d_backward",),
    "kernel_gradient": ("conv2d_backward",),
}
# For each layer: the job of its forward rule, and of its backward rules.
_OF_LAYERS = {
    "Conv2D": ("conv2d", "conv2d_backward"),
    "ReLU": ("relu", "relu_backward"),
    "Sigmoid": ("sigmoid", "sigmoid_backward"),
    "MaxPool": ("pool2d", "max_pool_backward"),
    "AveragePool": ("pool2d", "average_pool_backward"),
    "Flatten": ("flatten", "flatten_backward"),
    "Dense": ("dense", "dense_backward"),
}
# By name, in lower case and without underscores. A compiled call does not show its arguments, so
# each is taken for every job that it can do.
_OF_OTHERS = {
    r"conv([123]d|olution|generaldilated)?": _CONVOLUTION,
    r"(sep)?filter2d|matchtemplate": _SLIDING,
    r"(max|avg|average|lp)pool(ing)?([123]d)?(withindices)?|blockreduce": _POOLING,
    r"relu": ("relu",),
    r"sigmoid|expit": ("sigmoid",),
    r"(log)?softmax": ("softmax",),
    r"flatten": ("flatten",),
    r"linear|dense": ("dense",),
    r"(sparse)?(categorical)?crossentropy(loss)?|nllloss|logloss": ("cross_entropy",),
    r"pad|constantpadnd|zeropad(ding)?2d|copymakeborder": ("pad",),
    r"sgd": ("sgd_step",),
    r"backward|grad|gradient|vjp|jacobian": _GRADIENTS,
    r"conv2d(input|weight)": ("conv2d_backward",),
    r"maxunpool2d": ("max_pool_backward",),
    r"accuracyscore": ("accuracy",),
    r"confusionmatrix": ("confusion_matrix",),
    r"dilate|dilation": ("thicken",),
    r"cvtcolor|rgbtograyscale": ("to_gray",),
    r"minmaxscale|rescaleintensity": ("rescale",),
    r"warpaffine": ("shift",),
}


@lru_cache(maxsize=4096)
def of_other_library(name: str) -> tuple[str, ...]:
    plain = name.lower().replace("_", "")
    return next((done for names, done in _OF_OTHERS.items() if re.fullmatch(names, plain)), ())


def of_layer(layer: Any, method: str, batch: Any = None) -> Iterator[str]:
    """A layer is told from a building block as `lab.conv2d` and `lab.pool2d` are."""
    kinds = (kind.__name__ for kind in type(layer).__mro__)
    forward, backward = next((_OF_LAYERS[k] for k in kinds if k in _OF_LAYERS), ("", ""))
    if method in ("backward", "gradients") and backward:
        yield backward
    if method == "output_shape" and forward in ("conv2d", "pool2d"):
        yield "output_size"
    if method != "forward" or not forward:
        return
    yield forward
    if forward == "pool2d" and getattr(batch, "shape", ())[3:] != (1,):
        yield "pool2d(image:3d)"
    if forward == "conv2d":
        channels = getattr(vars(layer).get("weights"), "shape", ())[2:3]
        beyond_the_plain = {
            "conv2d(stride)": layer.stride not in (1, (1, 1)),
            "conv2d(padding)": layer.padding not in ("valid", 0, (0, 0)),
            "conv2d(kernel:3d)": channels != (1,),
            "conv2d(kernel:4d)": layer.filters > 1,
        }
        yield from (job for job, is_done in beyond_the_plain.items() if is_done)
