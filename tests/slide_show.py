"""A slide show in miniature, which knows nothing but a slide's XML."""


class Show:
    def __init__(self, slide):
        self.shapes = list(slide.shapes)
        self._ids = {one.element: one.shape_id for one in self.shapes}
        self._names = [one.name for one in self.shapes]
        self._boxes = {
            one.element: (one.left, one.top, one.left + one.width, one.top + one.height)
            for one in self.shapes
        }
        self._glass = set(slide.element.xpath(".//p:sp[.//a:alpha]"))
        self.steps, self.hidden, seen = {}, set(), set()
        for sequence in slide.element.xpath(".//p:seq/p:cTn"):
            trigger = int(sequence.find("{*}stCondLst//{*}spTgt").get("spid"))
            steps = [effects_of(step) for step in sequence.find("{*}childTnLst")]
            self.steps[trigger] = iter(steps)
            for target, appears in (effect for step in steps for effect in step):
                # A shape whose first effect is an entrance starts out hidden.
                if appears and target not in seen:
                    self.hidden.add(target)
                seen.add(target)

    def on_top(self, shape, *, through_glass=False):
        left, top, right, bottom = self._boxes[shape.element]
        x, y = (left + right) // 2, (top + bottom) // 2
        for element, (left, top, right, bottom) in reversed(self._boxes.items()):
            is_there = (
                left <= x <= right and top <= y <= bottom and self._ids[element] not in self.hidden
            )
            if is_there and not (through_glass and element in self._glass):
                return self._ids[element]
        return None

    def click(self, shape):
        """At the place of this shape, on whatever is on top there."""
        for target, appears in next(self.steps.get(self.on_top(shape), iter([])), []):
            (self.hidden.discard if appears else self.hidden.add)(target)

    def named(self, *names):
        return [
            shape for shape, name in zip(self.shapes, self._names, strict=True) if name in names
        ]

    def seen(self, *names):
        return [
            one
            for one in self.named(*names)
            if self.on_top(one, through_glass=True) == self._ids[one.element]
        ]

    def texts(self, *names):
        return [shape.text_frame.text for shape in self.seen(*names)]


def effects_of(step):
    return [
        (int(one.find(".//{*}spTgt").get("spid")), one.find(".//{*}strVal").get("val") == "visible")
        for one in step.iterfind(".//{*}set")
    ]
