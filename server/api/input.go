package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // a container has no zone files

	"github.com/go-playground/validator/v10"
	"github.com/gofiber/fiber/v2"

	"parlor/pkg/game"
	"parlor/server/fault"
)

const (
	defaultPageSize = 20
	maxPageSize     = 100
)

// embedded stands in a path for an embedded struct, which has no name in JSON.
const embedded = "<embedded>"

var validate = func() *validator.Validate {
	v := validator.New(validator.WithRequiredStructEnabled())
	v.RegisterTagNameFunc(func(field reflect.StructField) string {
		if field.Anonymous {
			return embedded
		}
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		return name
	})
	return v
}()

// body reads and validates a request's JSON. Taking nothing but JSON also
// keeps out the forms that another site could post.
func body[T any](c *request) (T, error) {
	if kind, _, _ := strings.Cut(c.Get(fiber.HeaderContentType), ";"); !strings.EqualFold(strings.TrimSpace(kind), fiber.MIMEApplicationJSON) {
		return *new(T), fault.New(fault.NotJSON, "Send the body as application/json.")
	}
	// The raw body: Fiber's own would inflate a compressed one past the route's limit.
	return decode[T](c.Request().Body())
}

// decode reads and validates JSON.
func decode[T any](raw []byte) (T, error) {
	var value T
	err := json.Unmarshal(raw, &value)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return value, fault.Field(wrong.Field, "wrong_type", "This cannot be a JSON "+wrong.Value+".")
	} else if err != nil {
		return value, fault.New(fault.Malformed, "The body must be one JSON object.")
	}
	err = validate.Struct(value)
	if failures, ok := errors.AsType[validator.ValidationErrors](err); ok {
		mistakes := make(game.Mistakes, len(failures))
		for i, failure := range failures {
			mistakes[i] = mistake(failure, reflect.TypeFor[T]().Name())
		}
		return value, mistakes
	}
	return value, err
}

// bodyWithin is body for a route with a limit of its own, on which only a valid request is counted.
func bodyWithin[T any](c *request, limit *personalLimit) (T, error) {
	value, err := body[T](c)
	if err == nil {
		err = c.spend(limit)
	}
	return value, err
}

var indexToPath = strings.NewReplacer("[", ".", "]", "", embedded+".", "")

// mistake words a failure. The validator starts its path with the name of the body's type, if that has one.
func mistake(failure validator.FieldError, typeName string) game.Mistake {
	path := strings.TrimPrefix(indexToPath.Replace(failure.Namespace()), typeName+".")
	m := game.Mistake{Field: path, Code: "invalid", Message: "This is not allowed here."}
	switch failure.Tag() {
	case "required":
		m.Code, m.Message = "required", "This is required."
	case "min":
		m.Code, m.Message = "out_of_range", "The least is "+failure.Param()+"."
	case "max":
		m.Code, m.Message = "out_of_range", "The most is "+failure.Param()+"."
	case "oneof":
		m.Message = "Use one of: " + failure.Param() + "."
	}
	return m
}

// queryNumber reads a whole number from the query string.
func (c *request) queryNumber(name string, least, most, fallback int64) (int64, error) {
	text := c.Query(name)
	if text == "" {
		return fallback, nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < least || n > most {
		return 0, fault.Field(name, "out_of_range", fmt.Sprintf("Use a whole number from %d to %d.", least, most))
	}
	return n, nil
}

func (c *request) pageSize() (int, error) {
	size, err := c.queryNumber("limit", 1, maxPageSize, defaultPageSize)
	return int(size), err
}

// timeZone is where the caller is, or UTC if they do not say.
func (c *request) timeZone() (*time.Location, error) {
	zone, err := time.LoadLocation(c.Query("timeZone"))
	if err != nil {
		return nil, fault.Field("timeZone", "invalid", "Use an IANA name, such as Europe/Madrid.")
	}
	return zone, nil
}

// pathID reads the id in the path. What is not a number is 0, which nothing has.
func (c *request) pathID() int64 {
	id, err := strconv.ParseInt(c.Params("id"), 10, 64)
	if err != nil {
		return 0
	}
	return id
}

func (c *request) requireQuery(name string) error {
	if c.Query(name) == "" {
		return fault.Field(name, "required", "This is required.")
	}
	return nil
}
