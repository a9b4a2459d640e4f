"""The predict command."""

import argparse
from pathlib import Path

from explorer.cli.arguments import MODEL_HELP, add_options, add_replace, open_reader, options_of
from explorer.cli.terminal import print_json, print_table, warn
from explorer.drawing.options import figure_options
from explorer.drawing.saving import save_plot
from explorer.features.models.opening import NeedsChinese, check_language
from explorer.features.predict.scenes import attention_scene, attention_table
from explorer.formats.output_kinds import ATTENTION, plot_outputs
from explorer.formats.overwriting import check_outputs
from explorer.formats.table import write_csv
from trainers.base.errors import UserError, quoted
from trainers.base.scores import as_amount, as_percent
from trainers.text_model import MASK, Ability, SampleOptions, TextModel


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help=f"'sample' (a trigram), 'elmo', {MODEL_HELP}")
    parser.add_argument("text", metavar="TEXT", help=f"the start of a sentence, or one with a {MASK}, in quotes")
    parser.add_argument("--count", type=int, default=10, metavar="N", help="how many words (default: 10)")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--surprise", action="store_true", help="give each word's surprisal instead, in bits")
    instead.add_argument("--samples", type=int, metavar="N", help="draw N continuations instead")
    instead.add_argument("--follows", metavar="TEXT", help="give BERT's probability that this sentence follows instead")
    instead.add_argument("--attention", type=Path, metavar="OUT", help="save the attention instead: a figure, or .csv")
    add_options(parser.add_argument_group("sampling"), SampleOptions)
    attention = parser.add_argument_group("a figure of attention")
    attention.add_argument("--layer", type=int, default=1, metavar="N", help="which layer, from 1 (default: 1)")
    attention.add_argument(
        "--head", type=int, default=0, metavar="N", help="which head, from 1 (default: the mean of all)"
    )
    add_replace(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    options = options_of(arguments, SampleOptions)
    text = arguments.text
    check_outputs(plot_outputs(arguments.attention, ATTENTION), [arguments.model], replace=arguments.replace)
    model = open_reader(arguments.model)
    try:
        check_language(model.traits, text)
    except NeedsChinese as error:
        warn([str(error)])
    if arguments.attention:
        _save_attention(model, arguments)
        return
    if arguments.follows is not None:
        chance = model.follows(text, arguments.follows)
        print_json({"probability": chance}) if arguments.json else print(as_percent(chance))
        return
    traits = model.traits
    if unknown := dict.fromkeys(map(quoted, model.unknown_words(text))):
        warn([f"{traits.name} does not know {', '.join(unknown)}, and reads each as a rare word."])
    if text.partition(MASK)[2].strip(" .!?") and Ability.GAP not in traits.abilities:
        warn([f"{traits.name} reads from left to right, and cannot see what is after the {MASK}."])
    rows: list[tuple[str, ...]]
    if arguments.samples is not None:
        samples = model.samples(text, arguments.samples, options)
        opening = text.partition(MASK)[0].rstrip()
        answer = list[object](samples)
        rows = [(f"{opening} {sample}".strip(),) for sample in samples]
    elif arguments.surprise:
        surprises = list(model.surprises(text).values())
        answer = [one._asdict() for one in surprises]
        rows = [(one.word, as_amount(one.bits)) for one in surprises]
    else:
        guesses = model.next_words(text, arguments.count)
        answer = [one._asdict() for one in guesses]
        rows = [(word, as_percent(chance)) for word, chance in guesses]
    if arguments.json:
        print_json(answer)
    else:
        print_table(rows, right_from=1)


def _save_attention(model: TextModel, arguments: argparse.Namespace) -> None:
    attention = model.attention(arguments.text)
    out = arguments.attention
    layers, heads = attention.weights.shape[:2]
    if out.suffix.lower() == ".csv":
        write_csv(attention_table(attention), out)
    elif 1 <= arguments.layer <= layers and 0 <= arguments.head <= heads:
        save_plot(
            attention_scene(attention, arguments.layer, arguments.head, model.traits.name), out, figure_options(), None
        )
    else:
        raise UserError(f"{model.traits.name} has layers 1 to {layers} and heads 1 to {heads}. Choose among those.")
