"""What the command regions prints of a map of texts."""

import argparse
import sys

from explorer.api.word_map import Map
from explorer.cli.terminal import print_json, print_table
from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.explore.regions import regions_table
from explorer.features.texts.tables import with_facts
from explorer.formats.table import write_csv
from explorer.space.space import unit
from explorer.space.text_space import TextSpace
from trainers.base.scores import as_share


def show_text_regions(space: TextSpace, found: Map, scene: Scene, arguments: argparse.Namespace) -> None:
    regions = scene.cloud.regions
    assert regions
    agreement = None if arguments.label is None else found.agreement(arguments.label)
    if arguments.csv:
        table = regions_table(scene.cloud.words, regions, scene.region_names)
        write_csv(with_facts(table, space, scene, is_of_map=True), arguments.csv)
    if arguments.json:
        entries = []
        for number, region in enumerate(found.regions):
            entry = region._asdict() | {"parent": region.parent, "real": region.is_real, "rows": region.rows}
            if agreement:
                entry["label"], entry["share"] = agreement.leading(number)
            entries.append(entry)
        print_json(entries)
    else:
        lines = [["Region", "Texts", *([visible(agreement.column, 30)] if agreement else []), "Most typical"]]
        for number in regions.in_tree_order():
            region = found.regions[number]
            cells = ["  " * (len(regions.path(number)) - 1) + visible(region.name, 50), f"{len(region.rows):,}"]
            if agreement:
                label, share = agreement.leading(number)
                cells.append(f"{as_share(share):>4} {visible(label, 30)}")
            vectors = space.unit(region.rows)
            typical = region.rows[int((vectors @ unit(vectors.mean(axis=0))).argmax())]
            lines.append([*cells, space.words[typical]])
        print_table(lines)
    sys.stdout.flush()
    if agreement:
        print(visible(agreement.summary(), 600), file=sys.stderr)
