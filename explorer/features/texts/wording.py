"""What the window says in place of a message about words, while the items that it shows are texts.

Each key is the other message's English, and the two have the same placeholders.
"""

from trainers.base.wording import _

FOR_TEXTS = {
    # The window's frame and menus
    "A word, a list, a phrase, or king - man + woman": _("Any phrase, to find the texts that mean the same"),
    "Save the &mapped words as…": _("Save the &mapped texts as…"),
    "&Find a word": _("&Find a text"),
    "Copy the word": _("Copy the text"),
    "The page then holds words that are in no view. What a filter has removed stays out.": _(
        "The page then holds texts that are in no view. What a filter has removed stays out."
    ),
    "Nothing was asked. Type a word, or a sum such as king - man + woman.": _(
        "Nothing was asked. Type a phrase, or click a text."
    ),
    # Explore
    "Word": _("Text"),
    "Map of words": _("Map of texts"),
    "Nearest words": _("Nearest texts"),
    "Selected words": _("Selected texts"),
    "Top words": _("First texts"),
    "Words to map": _("Texts to map"),
    "How many words to map. Neighbours are always found among all of them.": _(
        "How many texts to map. Neighbours are always found among all of them."
    ),
    "Groups of words, pinned labels, and the regions’ names and shading.": _(
        "Groups of texts, pinned labels, and the regions’ names and shading."
    ),
    "Map these words by t-SNE, which gathers them into named regions.": _(
        "Map these texts by t-SNE, which gathers them into named regions."
    ),
    "Map the words of a list, or else the nearest words.": _("Map the nearest texts."),
    "Map only the selected words.": _("Map only the selected texts."),
    "Map only these": _("Map these texts"),
    "Map only its words": _("Map only its texts"),
    "Map only some ranks, or the words that fit a pattern.": _("Map only the texts that fit a pattern."),
    "Nothing is selected yet. Hold Shift, or click the lasso, and draw round some words.": _(
        "Nothing is selected yet. Hold Shift, or click the lasso, and draw round some texts."
    ),
    "Show the word’s region.": _("Show the text’s region."),
    "A sum of unit vectors. Its own words are left out below.": _("A sum of the phrases’ unit vectors."),
    "True neighbours in a word’s own region: {levels}.": _("True neighbours in a text’s own region: {levels}."),
    "A region, or a word": _("A region"),
    "No region has that name, or holds that word.": _("No region has that name."),
    "other words": _("other texts"),
    "Map a list of words": _("Map a list of texts"),
    "Type or paste words, with commas, spaces or new lines between them.": _("Paste or type one text on each line."),
    "The group has no words. Type at least one.": _("The group has no texts. Give it at least one."),
    "No word passes all the filters together. Widen one.": _("No text passes all the filters together. Widen one."),
    "No word passes the filter {where}. Widen it.": _("No text passes the filter {where}. Widen it."),
    "No word has {value} as its {name}. Values include {examples}.": _(
        "No text has {value} as its {name}. Values include {examples}."
    ),
    "No word fits the pattern {pattern}. Use * for any letters, as in un*able, or put a regular expression between "
    "slashes.": _(
        "No text fits the pattern {pattern}. Use * for anything, as in *battery*, or put a regular expression between "
        "slashes."
    ),
    # The heat map and the graph
    "Similarity of words": _("Similarity of texts"),
    "Words to compare": _("Texts to compare"),
    "Join the words that are similar.": _("Join the texts that are similar."),
    "Click a cell for the rank of each word among the other’s neighbours.": _(
        "Click a cell for the rank of each text among the other’s neighbours."
    ),
    "Type a word for its neighbours, or a list such as: cat, dog, horse.": _(
        "Type a phrase for its nearest texts, or several phrases in quotes."
    ),
    "edges join words with cosine ≥ {threshold:g}, thicker if higher": _(
        "edges join texts with cosine ≥ {threshold:g}, thicker if higher"
    ),
    "Cosine similarity of the words nearest to “{name}”": _("Cosine similarity of the texts nearest to “{name}”"),
    # Axes
    "Words on axes": _("Texts on axes"),
    "Words on the axes": _("Texts on the axes"),
    "Words to plot": _("Texts to plot"),
    "Words at each end": _("Texts at each end"),
    "Words to leave as they are": _("Texts to leave as they are"),
    "The words will appear here.": _("The texts will appear here."),
    "There are no words to plot. Type some.": _("There are no texts to plot. Type some."),
    "Type a word, a list or a sum at the high end of the axis.": _(
        "Type a phrase at each end of the axis, such as “I love it” and “I hate it”."
    ),
    "A word, a list with commas, or a sum such as she - he.": _("Any phrase, such as: I love it"),
    "The axis has no words at its high end. Type a word, a list, or a sum such as she - he.": _(
        "The axis has nothing at its high end. Type a phrase there."
    ),
    "Position is the cosine of each word with the direction of the axis.": _(
        "Position is the cosine of each text with the direction of the axis."
    ),
    "Each word before and after the direction is removed, on the axes of the original space.": _(
        "Each text before and after the direction is removed, on the axes of the original space."
    ),
    "Every word loses its part along the axis. The words and the bias test are those of the other two pages. Words "
    "that leant the same way stay near one another, so this hides a bias and does not remove it.": _(
        "Every text loses its part along the axis. The texts and the bias test are those of the other two pages. Texts "
        "that leant the same way stay near one another, so this hides a bias and does not remove it."
    ),
    "Such as: she, he, queen, king": _("One on each line"),
    "she, her, woman": _("I love it"),
    "he, him, man": _("I hate it"),
    # Analogies
    "a word": _("a phrase"),
    "Three words or more": _("Three phrases or more"),
    "Let the input words compete": _("Let the inputs compete"),
    "The projection is fitted to these words.": _("The projection is fitted to these texts."),
    "The input words were left out. If they compete, {winner} wins.": _(
        "The inputs were left out. If they compete, {winner} wins."
    ),
    "{winner} wins even when the input words compete.": _("{winner} wins even when the inputs compete."),
    "Plain nearness gives the same: {answer} is already the nearest other word to {shortcuts}.": _(
        "Plain nearness gives the same: {answer} is already the nearest other text to {shortcuts}."
    ),
    "The arithmetic matters: {answer} is not the nearest other word to any one input.": _(
        "The arithmetic matters: {answer} is not the nearest other text to any one input."
    ),
    "Click three words in Explore.": _("Click three texts in Explore."),
    # Compare
    "Words by change": _("Texts by change"),
    "Words, unordered (frequency unknown)": _("Texts, unordered"),
    "The line is the median at each frequency.": _("The line is the median."),
    "The word's path": _("The text's path"),
    "No word yet": _("No text yet"),
    "No word is in both lists.": _("No text is in both lists."),
    "The measure looks only at the ranked words.": _("The measure looks only at the ranked texts."),
    # The health report
    "There are too few words to tell.": _("There are too few texts to tell."),
    "{words:,} words share {vectors:,}, so their cosines are 1.": _(
        "{words:,} texts share {vectors:,}, so their cosines are 1."
    ),
    "{mean_cosine:z.2f}. This is the cosine of two words taken at random, on average.": _(
        "{mean_cosine:z.2f}. This is the cosine of two texts taken at random, on average."
    ),
    "{mean_cosine:.2f}. The vectors all point much the same way, so even unrelated words have a high cosine. If you "
    "trained them, use more passes or more text.": _(
        "{mean_cosine:.2f}. The vectors all point much the same way, so even unrelated texts have a high cosine."
    ),
    "Among {count:,} words, each is on average one of the nearest neighbours of {neighbours} others. These crowd the "
    "most lists: {hubs}.": _(
        "Among {count:,} texts, each is on average one of the nearest neighbours of {neighbours} others. These crowd "
        "the most lists: {hubs}."
    ),
}
