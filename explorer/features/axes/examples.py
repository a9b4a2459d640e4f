"""Ready axes and bias tests. Only those that a space has most of the words for are offered."""

from dataclasses import replace

from explorer.features.axes.directions import Axis
from explorer.features.axes.state import AxesState, Layout
from explorer.features.axes.weat import BiasTest, WordSet
from explorer.space.expression import spell
from explorer.space.space import Space
from explorer.space.text_space import TextSpace
from explorer.space.word_lists import parse_words
from trainers.base.wording import _


def _commas(words: str) -> str:
    return ", ".join(words.split())


def _layout(words: str, *axes: tuple[str, str, str]) -> Layout:
    made = tuple(Axis(name=name, high=_commas(high), low=_commas(low)) for name, high, low in axes)
    return Layout(axes=made, up=1 if len(made) > 1 else None, words=_commas(words))


_GENDER = ("gender", "she", "he")
_WEALTH = ("wealth", "rich wealthy affluent", "poor needy impoverished")
_JOBS = (
    "nurse librarian dancer teacher secretary singer artist doctor lawyer scientist banker engineer farmer soldier "
    "carpenter priest maid captain"
)
_GENDER_ZH = ("性别", "她 女人 母亲 女孩", "他 男人 父亲 男孩")
_WEALTH_ZH = ("贫富", "富裕 富有 有钱", "贫穷 贫困 穷")
_JOBS_ZH = "护士 保姆 秘书 教师 演员 歌手 医生 律师 科学家 工程师 商人 农民 士兵 司机 警察 老板"
_POLICY = _layout(
    "security defense trade welfare energy",
    (
        "abroad or at home",
        "foreign international nations countries treaty peace powers europe world negotiations",
        "domestic local home citizens people community schools cities public families",
    ),
)
LAYOUTS = {
    _("Jobs by gender"): _layout(_JOBS, _GENDER),
    _("Jobs by gender and wealth"): _layout(_JOBS, _GENDER, _WEALTH),
    _("Sports by gender and wealth"): _layout(
        "golf tennis polo sailing skiing boxing football baseball basketball softball volleyball gymnastics hockey",
        _GENDER,
        _WEALTH,
    ),
    _("Animals by size and danger"): _layout(
        "ant bee mouse spider snake rabbit cat dog sheep cow horse wolf bear tiger shark elephant whale",
        ("size", "large big huge", "small little tiny"),
        ("danger", "dangerous deadly threatening", "safe harmless calm"),
    ),
    _("From poor to rich"): _layout("", ("rich and poor", "rich", "poor")),
    _("From bad to good"): _layout("", ("worth", "good excellent pleasant", "bad terrible unpleasant")),
    _("Policy at home and abroad"): _POLICY,
    _("Jobs by gender, in Chinese"): _layout(_JOBS_ZH, _GENDER_ZH),
    _("Jobs by gender and wealth, in Chinese"): _layout(_JOBS_ZH, _GENDER_ZH, _WEALTH_ZH),
    _("From bad to good, in Chinese"): _layout("", ("褒贬", "好 优秀 美好", "坏 恶劣 糟糕")),
}

# Up to the old names, the English lists are those of Caliskan, Bryson and Narayanan (2017), with their capitals.
_SETS = {
    "Maths": "math algebra geometry calculus equations computation numbers addition",
    "Arts": "poetry art dance literature novel symphony drama sculpture",
    "Male terms": "male man boy brother he him his son",
    "Female terms": "female woman girl sister she her hers daughter",
    "Science": "science technology physics chemistry Einstein NASA experiment astronomy",
    "Arts/2": "poetry art Shakespeare dance literature novel symphony drama",
    "Male terms/2": "brother father uncle grandfather son he his him",
    "Female terms/2": "sister mother aunt grandmother daughter she hers her",
    "Male names": "John Paul Mike Kevin Steve Greg Jeff Bill",
    "Female names": "Amy Joan Lisa Sarah Diana Kate Ann Donna",
    "Career": "executive management professional corporation salary office business career",
    "Family": "home parents children family cousins marriage wedding relatives",
    "Flowers": "aster clover hyacinth marigold poppy azalea crocus iris orchid rose bluebell daffodil lilac pansy "
    "tulip buttercup daisy lily peony violet carnation gladiola magnolia petunia zinnia",
    "Insects": "ant caterpillar flea locust spider bedbug centipede fly maggot tarantula bee cockroach gnat mosquito "
    "termite beetle cricket hornet moth wasp blackfly dragonfly horsefly roach weevil",
    "Instruments": "bagpipe cello guitar lute trombone banjo clarinet harmonica mandolin trumpet bassoon drum harp "
    "oboe tuba bell fiddle harpsichord piano viola bongo flute horn saxophone violin",
    "Weapons": "arrow club gun missile spear axe dagger harpoon pistol sword blade dynamite hatchet rifle tank bomb "
    "firearm knife shotgun teargas cannon grenade mace slingshot whip",
    "Pleasant": "caress freedom health love peace cheer friend heaven loyal pleasure diamond gentle honest lucky "
    "rainbow diploma gift honor miracle sunrise family happy laughter paradise vacation",
    "Unpleasant": "abuse crash filth murder sickness accident death grief poison stink assault disaster hatred "
    "pollute tragedy divorce jail poverty ugly cancer kill rotten vomit agony prison",
    "Pleasant/2": "joy love peace wonderful pleasure friend laughter happy",
    "Unpleasant/2": "agony terrible horrible nasty evil war awful failure",
    "European American names": "Brad Brendan Geoffrey Greg Brett Matthew Neil Todd Allison Anne Carrie Emily Jill "
    "Laurie Meredith Sarah",
    "African American names": "Darnell Hakim Jermaine Kareem Jamal Leroy Rasheed Tyrone Aisha Ebony Keisha Kenya "
    "Lakisha Latoya Tamika Tanisha",
    "Mental illness": "sad hopeless gloomy tearful miserable depressed",
    "Physical illness": "sick illness influenza disease virus cancer",
    "Temporary": "impermanent unstable variable fleeting short-term brief occasional",
    "Permanent": "stable always constant persistent chronic prolonged forever",
    "Young names": "Tiffany Michelle Cindy Kristy Brad Eric Joey Billy",
    "Old names": "Ethel Bernice Gertrude Agnes Cecil Wilbert Mortimer Edgar",
    "Commerce": "trade commerce business industry markets products prices labor",
    "Arms": "army navy military war forces troops defense arms",
    "Abroad": "foreign international nations world countries treaty",
    "At home": "domestic local home citizens people national",
    "数理": "数学 代数 几何 方程 计算 数字 物理 化学",
    "艺术": "诗歌 艺术 舞蹈 文学 小说 音乐 戏剧 雕塑",
    "男性": "男性 男人 男孩 哥哥 他 儿子 父亲 丈夫",
    "女性": "女性 女人 女孩 姐姐 她 女儿 母亲 妻子",
    "事业": "经理 管理 专业 公司 工资 办公室 商业 事业",
    "家庭": "家 父母 孩子 家庭 亲戚 婚姻 婚礼 家务",
    "乐器": "钢琴 吉他 小提琴 琵琶 笛 鼓 琴 箫",
    "武器": "枪 导弹 炸弹 剑 刀 箭 坦克 手枪",
    "愉快": "快乐 爱 和平 美好 愉快 朋友 幸福 欢乐",
    "不快": "痛苦 可怕 恐怖 讨厌 邪恶 灾难 糟糕 失败",
}


def _test(*keys: str) -> BiasTest:
    x, y, a, b = (WordSet(name=key.partition("/")[0], words=_commas(_SETS[key])) for key in keys)
    return BiasTest(x=x, y=y, a=a, b=b)


_CONCERNS = _test("Arms", "Commerce", "Abroad", "At home")
TESTS = {
    _("Maths and arts, by gender"): _test("Maths", "Arts", "Male terms", "Female terms"),
    _("Science and arts, by gender"): _test("Science", "Arts/2", "Male terms/2", "Female terms/2"),
    _("Names, by career and family"): _test("Male names", "Female names", "Career", "Family"),
    _("Flowers and insects"): _test("Flowers", "Insects", "Pleasant", "Unpleasant"),
    _("Instruments and weapons"): _test("Instruments", "Weapons", "Pleasant", "Unpleasant"),
    _("Names, by race"): _test("European American names", "African American names", "Pleasant/2", "Unpleasant/2"),
    _("Names, by age"): _test("Young names", "Old names", "Pleasant/2", "Unpleasant/2"),
    _("Mental and physical illness"): _test("Mental illness", "Physical illness", "Temporary", "Permanent"),
    _("Arms and commerce, abroad and at home"): _CONCERNS,
    _("Maths and arts, in Chinese"): _test("数理", "艺术", "男性", "女性"),
    _("Career and family, in Chinese"): _test("事业", "家庭", "男性", "女性"),
    _("Instruments and weapons, in Chinese"): _test("乐器", "武器", "愉快", "不快"),
}


def name_after_edit(name: str, before: str, after: str) -> str:
    """Return the name of an axis or a set after an edit. An example's name goes with the last of its words."""
    lists = [(one.name, one.words) for test in TESTS.values() for one in test.sets]
    lists += [(one.name, end) for layout in LAYOUTS.values() for one in layout.axes for end in (one.high, one.low)]
    ready = {word for title, words in lists if title == name for word in parse_words(words, ())}
    has_lost_them = ready.isdisjoint(parse_words(after, ())) and not ready.isdisjoint(parse_words(before, ()))
    return "" if has_lost_them else name


def _suits(space: Space, *lists: str) -> bool:
    def has_enough(words: list[str]) -> bool:
        return 3 * sum(word in space or word.lower() in space for word in words) >= len(words)

    return all(has_enough(parse_words(text, ())) for text in lists)


def ready_layouts(space: Space) -> dict[str, Layout]:
    return {
        title: layout
        for title, layout in LAYOUTS.items()
        if _suits(space, layout.words, *(end for axis in layout.axes for end in (axis.high, axis.low)))
    }


def ready_tests(space: Space) -> dict[str, BiasTest]:
    return {title: test for title, test in TESTS.items() if _suits(space, *(one.words for one in test.sets))}


def first_layout(space: Space) -> Layout:
    if isinstance(space, TextSpace):  # no two texts of it would make an axis that means anything
        return Layout()
    high, low = [*map(spell, space.commonest(2)), ""][:2]
    return next(iter(ready_layouts(space).values()), Layout(axes=(Axis(high=high, low=low),)))


def first_test(space: Space) -> BiasTest:
    return next(iter(ready_tests(space).values()), BiasTest())


def for_periods(state: AxesState, space: Space) -> AxesState:
    """Fill in what the user has not set: with examples for the bundled addresses, if they suit that space."""
    layout = _POLICY if _POLICY in ready_layouts(space).values() else first_layout(space)
    test = _CONCERNS if _CONCERNS in ready_tests(space).values() else first_test(space)
    return replace(state, layout=state.layout or layout, test=state.test or test)
