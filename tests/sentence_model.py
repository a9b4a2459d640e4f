"""An untrained sentence model in the layout of sentence-transformers."""

import json

import numpy as np
from safetensors.numpy import save_file

from trainers.models.pretrained.miniature import save_miniature

WORDS = "the battery died screen is bright sound loud and it was very query passage : . great phone".split()  # noqa: SIM905


def sentence_model(folder, pooling=None, *, dense=False, prompts=None, longest=16, words=WORDS):
    save_miniature(folder, words)
    parts = {"": "Transformer", "1_Pooling": "Pooling"} | ({"2_Dense": "Dense"} if dense else {})
    parts["3_Normalize"] = "Normalize"
    modules = [
        {"idx": at, "name": str(at), "path": path, "type": f"sentence_transformers.models.{kind}"}
        for at, (path, kind) in enumerate(parts.items())
    ]
    files = {
        "modules.json": modules,
        "sentence_bert_config.json": {"max_seq_length": longest},
        "config_sentence_transformers.json": {"prompts": prompts or {}},
        "1_Pooling/config.json": {"word_embedding_dimension": 16} | (pooling or {"pooling_mode_mean_tokens": True}),
    }
    if dense:
        activation = "torch.nn.modules.activation.Tanh"
        files["2_Dense/config.json"] = {"in_features": 16, "out_features": 6, "activation_function": activation}
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(json.dumps(content))
    if dense:
        save_file(dense_weights(), folder / "2_Dense" / "model.safetensors")
    return folder


def dense_weights():
    random = np.random.default_rng(1)
    shapes = {"linear.weight": (6, 16), "linear.bias": (6,)}
    return {name: random.normal(0, 0.3, shape).astype(np.float32) for name, shape in shapes.items()}
