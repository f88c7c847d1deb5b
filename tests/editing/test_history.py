from game.editing.history import MAX_STEPS, History


def test_a_gesture_is_one_step_and_a_new_change_ends_redo():
    history = History(0)
    for gesture in [1, 2, 3], [3], [4]:
        for value in gesture:
            history.change(value)
        history.settle()
    seen = []
    for move in history.undo, history.undo, history.undo, history.redo:
        move()
        seen.append(history.now)
    assert (seen, history.can_redo) == ([3, 0, 0, 3], True)
    history.change(9)
    history.redo()
    assert (history.now, history.can_redo) == (9, False)


def test_history_forgets_its_oldest_steps():
    history = History(0)
    for value in range(1, MAX_STEPS + 6):
        history.change(value)
        history.settle()
    while history.can_undo:
        history.undo()
    assert history.now == 5
