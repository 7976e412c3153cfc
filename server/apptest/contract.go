package apptest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"

	"parlor/server/api"
)

var contract = sync.OnceValues(func() (*openapi3.T, error) {
	return openapi3.NewLoader().LoadFromData([]byte(api.Description))
})

var parameter = regexp.MustCompile(`\{\w+\}`)

// checkResponse holds a JSON answer to the schema of its route and status.
func checkResponse(method, route string, response *http.Response, body []byte) error {
	doc, err := contract()
	kind := response.Header.Get("Content-Type")
	if err != nil || !strings.HasSuffix(kind, "json") || strings.HasSuffix(route, ".webmanifest") || method == http.MethodHead {
		return err
	}
	if response.StatusCode >= http.StatusBadRequest {
		return checkJSON(doc.Components.Responses["Problem"].Value.Content[kind], body)
	}
	for _, pattern := range doc.Paths.InMatchingOrder() {
		if found, _ := path.Match(parameter.ReplaceAllString(pattern, "*"), route); !found {
			continue
		}
		if operation := doc.Paths.Value(pattern).GetOperation(method); operation != nil {
			if described := operation.Responses.Status(response.StatusCode); described != nil {
				return checkJSON(described.Value.Content[kind], body)
			}
		}
	}
	return fmt.Errorf("status %d is not described", response.StatusCode)
}

func checkPush(body []byte) error {
	doc, err := contract()
	if err != nil {
		return err
	}
	return checkJSON(&openapi3.MediaType{Schema: doc.Components.Schemas["Push"]}, body)
}

func checkJSON(media *openapi3.MediaType, body []byte) error {
	if media == nil {
		return fmt.Errorf("this content type is not described")
	}
	var value any
	if err := json.Unmarshal(body, &value); err != nil {
		return err
	}
	return media.Schema.Value.VisitJSON(value)
}
