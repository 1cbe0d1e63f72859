"""These words say nothing of what a question is about.

Any other word that is no cue, such as `football`, suggests that it is not about the game.
"""

EVERYDAY = frozenset(
    """the this that these those there here any some each every all both either neither other
    others another such own same else many much more most few less little lot lots enough only just
    even also too very really quite pretty actually exactly basically still already yet again ever
    never often always usually sometimes now then next last first once twice time times currently
    anyway not you your yours our ours his her hers him she they them their its mine myself one
    ones who whom whose what which when where why how whatever anyone anybody anything someone
    somebody something everyone everybody everything nobody nothing person guy guys thing things
    stuff way kind sort and but nor because since though while until unless whether than for from
    with without about into onto out off over under down after before during between against around
    through per like are was were been being has have had having does did doing done can could may
    might must shall should will would get gets got getting gotten give gives gave given goes going
    went gone gonna gotta wanna hafta come comes came put puts take takes taking took taken make
    makes making made use uses used using say says said saying hear heard hearing tell told ask
    know knew think thought mean means meant see show want wants need needs try let keep keeps
    happen happens happened work works help understand remember remind forget forgot wonder
    wondering confused sure supposed matter matters hold holds holding hand hands round left start
    part point number word term whole real quick right wrong bad big small new special different
    normal regular true question idea please kindly thanks sorry well okay hey yes yeah wait dear
    am an as at be by do go he hi if in is it me my no of oh ok on or so to uh um up us we stand
    """.split()
)
