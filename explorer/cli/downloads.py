"""The commands for what Lexiscope keeps on disk: get and cache."""

import argparse

from explorer.cli.arguments import download_if_absent
from explorer.cli.terminal import ProgressLine, print_json, print_table, warn
from explorer.downloads import hub
from explorer.downloads.catalogue import CATALOGUE, TREEBANK, TREEBANK_NAME, find_published
from explorer.downloads.fetching import fetch
from explorer.features.models.opening import pretrained_folder
from explorer.features.segment.segmenting import fetch_treebank
from explorer.settings import load_settings
from trainers.base.errors import UserError, in_bytes


def declare_get(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", nargs="?", help="what to download; leave it out for the list")


def run_get(arguments: argparse.Namespace) -> None:
    if arguments.name is None:
        for one in (*CATALOGUE.values(), TREEBANK["train"]._replace(size=sum(one.size for one in TREEBANK.values()))):
            print(f"{one.name:<21}{in_bytes(one.size):>7}  {one.licence:<13} {one.title}: {one.contents}")
        print("\nModels for senses and predict. Any other BERT or GPT goes by hf: and its Hugging Face name.")
        print_table([(hub.PREFIX + name, about) for name, about in hub.SUGGESTED.items()])
        return
    if arguments.name.startswith(hub.PREFIX) or "/" in arguments.name:
        if not arguments.name.removeprefix(hub.PREFIX):
            raise UserError("No model was named. Write it like hf:bert-base-uncased.")
        origin = hub.PREFIX + arguments.name.removeprefix(hub.PREFIX)
        download_if_absent(origin)
        print(pretrained_folder(origin))
        return
    if arguments.name == TREEBANK_NAME:
        with ProgressLine() as report:
            paths = fetch_treebank(report)
        print(*paths, sep="\n")
        return
    published = find_published(arguments.name)
    with ProgressLine() as report:
        path = fetch(published.address, published.path, report)
    print(path)


def declare_cache(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--clear", action="store_true", help="empty it; large files are then read afresh")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run_cache(arguments: argparse.Namespace) -> None:
    cache = load_settings().cache()
    if arguments.clear:
        cache.trim(0)
        if cache.loose_matrices():
            warn(["A space that is open is using what is left. Close it, and clear the cache again."])
    if arguments.json:
        print_json({"folder": str(cache.folder), "bytes": cache.size(), "limit": cache.most_bytes})
    else:
        print(f"{in_bytes(cache.size())} of at most {in_bytes(cache.most_bytes)}, in {cache.folder}")
