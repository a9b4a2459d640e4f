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
    _("Which words are used alike, and so lie close together?"): _(
        "Which texts say similar things, and so lie close together?"
    ),
    _("Type any word in the box above."): _("Type any phrase in the box above."),
    _("Type words in the box above, with commas between them."): _("Type a phrase in the box above."),
    _("List of words"): _("List of texts"),
    _("cat, dog, horse"): _("One on each line"),
    _("How many of the nearest words to show. The usual is 11 in a heat map, and 24 in a graph."): _(
        "How many of the nearest texts to show. The usual is 11 in a heat map, and 24 in a graph."
    ),
    _("Clustered puts similar words side by side in a heat map, by average linkage."): _(
        "Clustered puts similar texts side by side in a heat map, by average linkage."
    ),
    _("A graph joins two words if their cosine is at least this. The usual gives a word four to seven edges."): _(
        "A graph joins two texts if their cosine is at least this. The usual gives a text four to seven edges."
    ),
    _("A cosine takes two different words. List some more."): _("A cosine takes two different texts. List some more."),
    _("Up to {most:,} words can be compared here, and these are {count:,}. List fewer, or map them."): _(
        "Up to {most:,} texts can be compared here, and these are {count:,}. List fewer, or map them."
    ),
    _("{title} places up to {most:,} words, and these are {count:,}. Map fewer, or choose t-SNE."): _(
        "{title} places up to {most:,} texts, and these are {count:,}. Map fewer, or choose t-SNE."
    ),
    _("too few words for {method_titles}"): _("too few texts for {method_titles}"),
    _("Show fewer words, or zoom in on some of them."): _("Show fewer texts, or zoom in on some of them."),
    _("Show fewer words, or save the numbers as CSV."): _("Show fewer texts, or save the numbers as CSV."),
    _("The word's vector"): _("The text's vector"),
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
    _("Where do words lie between two opposites, such as “he” and “she”?"): _(
        "Where do texts lie between two opposites, such as “I love it” and “I hate it”?"
    ),
    _("Type your own words and opposites on the right."): _("Type a phrase for each end on the right."),
    _("Is one set of words tied to an attribute, such as gender, more than chance would give?"): _(
        "Is one set of texts tied to an attribute, such as gender, more than chance would give?"
    ),
    _("What is left when a direction, such as gender, is taken out of every word?"): _(
        "What is left when a direction, such as gender, is taken out of every text?"
    ),
    _("The words that are selected in Map."): _("The texts that are selected in Map."),
    _(
        "Only so many of the commonest words are searched. 0 takes all, and so does a space whose words have no rank."
    ): _("Texts have no rank by frequency, so all of them are searched."),
    _("Words, with commas between"): _("One on each line"),
    _("No word is missing."): _("No text is missing."),
    _("Position is a word’s mean cosine with {a}, minus that with {b}."): _(
        "Position is a text’s mean cosine with {a}, minus that with {b}."
    ),
    _("How do words move between two opposites from one period to the next?"): _(
        "How do texts move between two opposites from one period to the next?"
    ),
    _("Words on an axis"): _("Texts on an axis"),
    _("Words to follow"): _("Texts to follow"),
    _("With none, the words that moved most are followed."): _("With none, the texts that moved most are followed."),
    # Analogies
    _("a word"): _("a phrase"),
    _("Three words or more"): _("Three phrases or more"),
    _("The projection is fitted to these words."): _("The projection is fitted to these texts."),
    _("The input words were left out. If they are allowed, {winner} wins."): _(
        "The inputs were left out. If they are allowed, {winner} wins."
    ),
    _("{winner} wins even when the input words are allowed."): _("{winner} wins even when the inputs are allowed."),
    _("The sum is not needed: {answer} is already the nearest other word to {shortcuts}."): _(
        "The sum is not needed: {answer} is already the nearest other text to {shortcuts}."
    ),
    _("The arithmetic matters: {answer} is not the nearest other word to any one input."): _(
        "The arithmetic matters: {answer} is not the nearest other text to any one input."
    ),
    _("Click three words in Map."): _("Click three texts in Map."),
    _("Which word completes an analogy, such as “France is to Paris as Italy is to …”?"): _(
        "Which text completes “A is to B as C is to …”?"
    ),
    _("Type any three words below."): _("Type any three phrases below."),
    _("Does the same step lead from the first word to the second in every pair?"): _(
        "Does the same step lead from the first phrase to the second in every pair?"
    ),
    _("Which word of a list fits the others least?"): _("Which phrase of a list fits the others least?"),
    _("Words to click"): _("Texts to click"),
    _("Arrows between words"): _("Arrows between texts"),
    _("Click the word to {role}."): _("Click the text to {role}."),
    _("There are no pairs. Put two words on each line, such as: france paris."): _(
        "There are no pairs. Put two phrases on each line, with a comma between them."
    ),
    _("It takes three different words for one to be odd. Add more."): _(
        "It takes three different phrases for one to be odd. Add more."
    ),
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
