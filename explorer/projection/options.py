"""How a map is made."""

from dataclasses import dataclass

from trainers.base.options import Options, option

METHOD_TITLES = {"pca": "PCA", "tsne": "t-SNE"}


@dataclass(frozen=True, kw_only=True)
class MapOptions(Options):
    method: str = option(
        "pca",
        "Method",
        "PCA is instant and keeps the large-scale shape. t-SNE keeps neighbours together, "
        "but the distances between its clumps mean little.",
        choices=tuple(METHOD_TITLES),
    )
    x_component: int = option(1, "Across", "The principal component drawn from left to right.", low=1, high=50)
    y_component: int = option(2, "Up", "The principal component drawn from bottom to top.", low=1, high=50)
    perplexity: int = option(30, "Perplexity", "About how many neighbours t-SNE keeps close.", low=2, high=200)
    seed: int = option(1, "Seed", "The same seed gives the same t-SNE map.", high=2**31 - 1)

    def relevant(self) -> "MapOptions":
        """With the other method's options at their defaults, so that equal maps have equal options."""
        if self.method == "pca":
            return MapOptions(x_component=self.x_component, y_component=self.y_component)
        return MapOptions(method=self.method, perplexity=self.perplexity, seed=self.seed)
