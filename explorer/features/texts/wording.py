"""What the window says in place of a message about words, while the items that it shows are texts.

The two messages of a pair have the same placeholders.
"""

from trainers.base.wording import _

FOR_TEXTS = {
    # The window's frame and menus
    _("A word, a list, a phrase, or king - man + woman"): _("Any phrase, to find the texts that mean the same"),
    _("Save the &mapped words as…"): _("Save the &mapped texts as…"),
    _("&Find a word"): _("&Find a text"),
    _("Copy the word"): _("Copy the text"),
    _("Nothing was asked. Type a word, or a sum such as king - man + woman."): _(
        "Nothing was asked. Type a phrase, or click a text."
    ),
    # Explore
    _("Word"): _("Text"),
    _("Map of words"): _("Map of texts"),
    _("Nearest words"): _("Nearest texts"),
    _("Selected words"): _("Selected texts"),
    _("Top words"): _("First texts"),
    _("Words to map"): _("Texts to map"),
    _("How many words to map. Neighbours are always found among all of them."): _(
        "How many texts to map. Neighbours are always found among all of them."
    ),
    _("Groups of words, pinned labels, and the regions’ names and shading."): _(
        "Groups of texts, pinned labels, and the regions’ names and shading."
    ),
    _("Map these words by t-SNE, which gathers them into named regions."): _(
        "Map these texts by t-SNE, which gathers them into named regions."
    ),
    _("Map the words of a list, or else the nearest words."): _("Map the nearest texts."),
    _("Map only the selected words."): _("Map only the selected texts."),
    _("Map only these"): _("Map these texts"),
    _("Map only its words"): _("Map only its texts"),
    _("Map only some ranks, or the words that fit a pattern."): _("Map only the texts that fit a pattern."),
    _("Nothing is selected yet. Hold Shift, or click the lasso, and draw round some words."): _(
        "Nothing is selected yet. Hold Shift, or click the lasso, and draw round some texts."
    ),
    _("Show the word’s region."): _("Show the text’s region."),
    _("A sum of unit vectors. Its own words are left out below."): _("A sum of the phrases’ unit vectors."),
    _("True neighbours in a word’s own region: {levels}."): _("True neighbours in a text’s own region: {levels}."),
    _("A region, or a word"): _("A region"),
    _("No region has that name, or holds that word."): _("No region has that name."),
    _("other words"): _("other texts"),
    _("Map a list of words"): _("Map a list of texts"),
    _("Type or paste words, with commas, spaces or new lines between them."): _("Paste or type one text on each line."),
    _("The group has no words. Type at least one."): _("The group has no texts. Give it at least one."),
    _("No word passes all the filters together. Widen one."): _("No text passes all the filters together. Widen one."),
    _("No word passes the filter {where}. Widen it."): _("No text passes the filter {where}. Widen it."),
    _("No word has {value} as its {name}. Values include {examples}."): _(
        "No text has {value} as its {name}. Values include {examples}."
    ),
    _(
        "No word fits the pattern {pattern}. Use * for any letters, as in un*able, or put a regular expression between "
        "slashes."
    ): _(
        "No text fits the pattern {pattern}. Use * for anything, as in *battery*, or put a regular expression between "
        "slashes."
    ),
    # The heat map and the graph
    _("Similarity of words"): _("Similarity of texts"),
    _("Words to compare"): _("Texts to compare"),
    _("Join the words that are similar."): _("Join the texts that are similar."),
    _("Click a cell for the rank of each word among the other’s neighbours."): _(
        "Click a cell for the rank of each text among the other’s neighbours."
    ),
    _("Type a word for its neighbours, or a list such as: cat, dog, horse."): _(
        "Type a phrase for its nearest texts, or several phrases in quotes."
    ),
    _("edges join words with cosine ≥ {threshold:g}, thicker if higher"): _(
        "edges join texts with cosine ≥ {threshold:g}, thicker if higher"
    ),
    _("Cosine similarity of the words nearest to “{name}”"): _("Cosine similarity of the texts nearest to “{name}”"),
    # Axes
    _("Words on axes"): _("Texts on axes"),
    _("Words on the axes"): _("Texts on the axes"),
    _("Words to plot"): _("Texts to plot"),
    _("Words at each end"): _("Texts at each end"),
    _("Words to leave as they are"): _("Texts to leave as they are"),
    _("The words will appear here."): _("The texts will appear here."),
    _("There are no words to plot. Type some."): _("There are no texts to plot. Type some."),
    _("Type a word, a list or a sum at the high end of the axis."): _(
        "Type a phrase at each end of the axis, such as “I love it” and “I hate it”."
    ),
    _("A word, a list with commas, or a sum such as she - he."): _("Any phrase, such as: I love it"),
    _("The axis has no words at its high end. Type a word, a list, or a sum such as she - he."): _(
        "The axis has nothing at its high end. Type a phrase there."
    ),
    _("Position is the cosine of each word with the direction of the axis."): _(
        "Position is the cosine of each text with the direction of the axis."
    ),
    _("Each word before and after the direction is removed, on the axes of the original space."): _(
        "Each text before and after the direction is removed, on the axes of the original space."
    ),
    _(
        "Every word loses its part along the axis. The words and the bias test are those of the other two pages. Words "
        "that leant the same way stay near one another, so this hides a bias and does not remove it."
    ): _(
        "Every text loses its part along the axis. The texts and the bias test are those of the other two pages. Texts "
        "that leant the same way stay near one another, so this hides a bias and does not remove it."
    ),
    _("Such as: she, he, queen, king"): _("One on each line"),
    _("she, her, woman"): _("I love it"),
    _("he, him, man"): _("I hate it"),
    # Analogies
    _("a word"): _("a phrase"),
    _("Three words or more"): _("Three phrases or more"),
    _("Let the input words compete"): _("Let the inputs compete"),
    _("The projection is fitted to these words."): _("The projection is fitted to these texts."),
    _("The input words were left out. If they compete, {winner} wins."): _(
        "The inputs were left out. If they compete, {winner} wins."
    ),
    _("{winner} wins even when the input words compete."): _("{winner} wins even when the inputs compete."),
    _("Plain nearness gives the same: {answer} is already the nearest other word to {shortcuts}."): _(
        "Plain nearness gives the same: {answer} is already the nearest other text to {shortcuts}."
    ),
    _("The arithmetic matters: {answer} is not the nearest other word to any one input."): _(
        "The arithmetic matters: {answer} is not the nearest other text to any one input."
    ),
    _("Click three words in Map."): _("Click three texts in Map."),
    # Compare
    _("Words by change"): _("Texts by change"),
    _("Words, unordered (frequency unknown)"): _("Texts, unordered"),
    _("The line is the median at each frequency."): _("The line is the median."),
    _("The word's trajectory"): _("The text's trajectory"),
    _("No word yet"): _("No text yet"),
    _("No word is in both lists."): _("No text is in both lists."),
    _("The measure looks only at the ranked words."): _("The measure looks only at the ranked texts."),
    # The health report
    _("There are too few words to tell."): _("There are too few texts to tell."),
    _("{words:,} words share {vectors:,}, so their cosines are 1."): _(
        "{words:,} texts share {vectors:,}, so their cosines are 1."
    ),
    _("{mean_cosine:score}. This is the cosine of two words taken at random, on average."): _(
        "{mean_cosine:score}. This is the cosine of two texts taken at random, on average."
    ),
    _(
        "{mean_cosine:score}. The vectors all point much the same way, so even unrelated words have a high cosine. If "
        "you trained them, use more epochs or more text."
    ): _("{mean_cosine:score}. The vectors all point much the same way, so even unrelated texts have a high cosine."),
    _(
        "Among {count:,} words, each is on average one of the nearest neighbours of {neighbours} others. These crowd "
        "the most lists: {hubs}."
    ): _(
        "Among {count:,} texts, each is on average one of the nearest neighbours of {neighbours} others. These crowd "
        "the most lists: {hubs}."
    ),
}
