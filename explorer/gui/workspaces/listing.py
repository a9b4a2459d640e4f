"""The workspaces and their pages, in the order and the groups of the sidebar. Listing them imports none of them."""

from typing import NamedTuple

from trainers.base.wording import _, pgettext


class Listed(NamedTuple):
    """A workspace, or one of its pages."""

    key: str  # is what projects and settings store. A workspace's also names its folder, its class and its icon.
    title: str
    terms: str = ""  # what else the command palette finds it by
    pages: tuple["Listed", ...] = ()


_MAP = Listed(
    "explore",
    _("Map"),
    _("explore, embedding, projection, t-SNE, UMAP, PCA, 3D, MDS, nearest neighbours"),
    (
        Listed("map", _("Map")),
        Listed("regions", _("Regions"), _("atlas, clusters, topics")),
        Listed("heat", _("Heat map"), _("cosine similarity, matrix")),
        Listed("graph", _("Graph"), _("network, edges")),
    ),
)
_ANALOGIES = Listed(
    "analogies",
    _("Analogies"),
    _("analogy, vector arithmetic, sums"),
    (
        Listed("solve", _("Solve"), "3CosAdd, 3CosMul"),
        Listed("pairs", _("Pairs"), _("offsets, relations")),
        Listed("odd", _("Odd one out"), _("outlier")),
    ),
)
_SENSES = Listed("senses", _("Senses"), _("polysemy, word sense induction, WSI, meanings, contextual, BERT, ELMo"))
_AXES = Listed(
    "axes",
    _("Axes"),
    _("semantic axis, SemAxis, directions"),
    (
        Listed("axes", _("Words on axes"), _("stereotypes, gender, opposites")),
        Listed("test", _("Bias test"), _("WEAT, fairness, permutation test, effect size")),
        Listed("periods", _("By period"), _("time, history")),
        Listed("remove", _("Remove a direction"), _("debiasing, bias")),
    ),
)
_COMPARE = Listed(
    "compare",
    _("Compare"),
    _("semantic change, diachronic, time"),
    (
        Listed("texts", _("Texts"), _("corpora, periods, groups")),
        Listed("changes", _("Changes"), _("semantic shift, drift")),
        Listed("frequency", _("Frequency"), _("keywords, keyness")),
        Listed("maps", _("Maps"), _("alignment, Procrustes")),
        Listed("path", _("Trajectory"), _("time, history")),
        Listed("usage", _("Usage"), _("senses over time, collocates")),
        Listed("languages", _("Languages"), _("translation, bilingual, cross-lingual")),
    ),
)
_TRAIN = Listed(
    "train",
    _("Train"),
    _("training, word2vec, skip-gram, CBOW, GloVe, fastText"),
    (
        Listed("text", _("The text"), _("corpus, tokens, vocabulary, Zipf")),
        Listed("learning", _("Learning"), _("loss curve, epochs")),
    ),
)
_MODELS = Listed(
    "models",
    _("Models"),
    pages=(
        Listed("scores", _("Scores"), _("evaluate, evaluation, benchmark, accuracy, WordSim, SimLex, BATS")),
        Listed("library", _("Library"), _("saved models, rename, delete, perplexity")),
    ),
)
_PREDICT = Listed(
    "predict",
    _("Predict"),
    _("language model, n-gram, GPT"),
    (
        Listed("words", _("Words"), _("next word, mask, surprisal")),
        Listed("attention", _("Attention"), _("transformer, heads")),
    ),
)
_TRANSFER = Listed(
    "transfer",
    _("Transfer"),
    _("transfer learning, classifier"),
    (
        Listed("probe", _("First look"), _("probing")),
        Listed("examples", _("The examples"), _("labels")),
        Listed("results", _("Fine-tuning"), _("fine-tune")),
        Listed("answers", _("Held-out answers")),
    ),
)
_SEGMENT = Listed(
    "segment",
    _("Segment"),
    _("Chinese word segmentation, tokenization, tokenize"),
    (
        Listed("sentence", _("A sentence"), "Viterbi, HMM, CRF"),
        Listed("scores", _("Scores"), "F1"),
        Listed("train", _("Train")),
        Listed("bias", _("Label bias"), "MEMM"),
        Listed("update", _("One update")),
        Listed("pretraining", _("Pre-training")),
        Listed("gradients", _("Gradients"), "RNN, LSTM"),
    ),
)

LEARN = pgettext("group of workspaces", "LEARN")
GROUPS = {
    pgettext("group of workspaces", "EXPLORE"): (_MAP, _ANALOGIES, _SENSES, _AXES, _COMPARE),
    pgettext("group of workspaces", "BUILD"): (_TRAIN, _MODELS),
    LEARN: (_PREDICT, _TRANSFER, _SEGMENT),
}
WORKSPACES = tuple(listed for group in GROUPS.values() for listed in group)
