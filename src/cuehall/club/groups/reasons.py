"""Why something cannot be done in a group."""

from cuehall.game.refusal import ImpossibleError, NotAllowedError, NotNowError, Reason, UnknownError


class GroupReason(Reason):
    NO_SUCH_GROUP = UnknownError, "You are in no such group."
    NO_SUCH_MEMBER = UnknownError, "The group has no such member."
    NO_SUCH_HOMEWORK = UnknownError, "None of your groups has that homework."
    NO_SUCH_ATTEMPT = UnknownError, "There is no such attempt."
    NO_SUCH_SHARED_TABLE = UnknownError, "None of your groups shares that table."
    GROUP_LINK_WITHDRAWN = UnknownError, "This link joins no group: it was withdrawn, or is not whole."
    TEACHERS_ONLY = NotAllowedError, "Only a teacher of the group can do that."
    TABLET_ONLY_SCORES = NotAllowedError, "A paired tablet records matches and does nothing else."
    DEVICE_IS_MEMBER = NotNowError, "This browser is a member of a group, so it cannot be a scoreboard."
    MEMBER_NAME_TAKEN = NotNowError, "Somebody in the group has that name."
    LAST_TEACHER = NotNowError, "A group needs a teacher. Make another member a teacher first."
    GROUP_FULL = NotNowError, "A group holds {most:,} members and tablets."
    TOO_MANY_GROUPS = NotNowError, "A player can be in {most} groups."
    TOO_MUCH_HOMEWORK = NotNowError, "A group holds {most:,} assignments."
    HOMEWORK_SIZE = ImpossibleError, "Homework has from 1 to {most} positions."
